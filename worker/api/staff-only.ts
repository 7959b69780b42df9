import { createMiddleware } from "hono/factory";
import type { StaffDesk } from "#app/context.ts";
import type { HonoEnv } from "#worker/env.ts";
import { invocationOf } from "#worker/invocation.ts";
import { openDesk } from "#worker/staff/desk.ts";
import { refusal } from "./refusal.ts";

export type StaffEnv = HonoEnv & { Variables: { desk: StaffDesk } };

export const staffOnly = createMiddleware<StaffEnv>(async (c, next) => {
  const opened = await openDesk(invocationOf(c));
  if (!opened.ok) return refusal(opened);
  c.set("desk", opened.desk);
  return next();
});
