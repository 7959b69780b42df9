import { digestCron } from "./crons.ts";
import type { Env } from "./env.ts";
import { logError } from "./log.ts";
import { wakeRelay } from "./relay/wake.ts";

// The imports are late, so that an isolate that only serves cached pages never loads Drizzle.
export async function scheduled({ cron }: ScheduledController, env: Env): Promise<void> {
  if (cron === digestCron) {
    const { emailDigest } = await import("./notify/email.ts");
    return emailDigest(env).catch((error: unknown) => logError("digest_failed", error));
  }
  await wakeRelay(env);
  const [{ database }, { deleteExpired }] = await Promise.all([
    import("./db/database.ts"),
    import("./db/expiry.ts"),
  ]);
  await deleteExpired(database(env)).catch((error: unknown) => logError("expiry_failed", error));
}
