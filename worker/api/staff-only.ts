import { createMiddleware } from "hono/factory";
import type { StaffDesk } from "#app/context.ts";
import { authorHeader, refuseOthersWork } from "#domain/staff/access.ts";
import type { HonoEnv } from "#worker/env.ts";
import { invocationOf } from "#worker/invocation.ts";
import { refusal } from "./json.ts";

export type StaffEnv = HonoEnv & { Variables: { desk: StaffDesk } };

export const staffOnly = createMiddleware<StaffEnv>(async (c, next) => {
  // Imported here, so that a visitor's submission loads no staff code.
  const { openDesk } = await import("#worker/staff/desk.ts");
  const opened = await openDesk(invocationOf(c));
  if (!opened.ok) return refusal(opened);
  const refused = refuseOthersWork(opened.desk.actor, c.req.header(authorHeader));
  if (refused) return refusal(refused);
  c.set("desk", opened.desk);
  return next();
});
