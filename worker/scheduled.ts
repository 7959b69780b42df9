import { digestCron } from "./crons.ts";
import type { Env } from "./env.ts";
import { logError } from "./log.ts";

export async function scheduled({ cron }: ScheduledController, env: Env): Promise<void> {
  // Imported here, so that an isolate that only serves cached pages never loads Drizzle.
  const { sweep } = await import("./sweep.ts");
  await sweep(env, cron === digestCron).catch((error: unknown) => logError("sweep_failed", error));
}
