import { digestCron } from "./crons.ts";
import type { Env } from "./env.ts";
import { logError } from "./log.ts";
import { wakeRelay } from "./relay/wake.ts";

export async function scheduled({ cron }: ScheduledController, env: Env): Promise<void> {
  if (cron !== digestCron) return wakeRelay(env);
  const { emailDigest } = await import("./notify/email.ts");
  await emailDigest(env).catch((error: unknown) => logError("digest_failed", error));
}
