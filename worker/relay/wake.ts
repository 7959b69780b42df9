import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";

const gatherTime = 25;

/** When this isolate will next wake the relay, which then finds whatever was stored before that. */
const nextWakeUps = new WeakMap<Env, number>();

export function wakeRelay(env: Env): Promise<void> {
  // The same region as the database. Otherwise it would stay near whoever first woke it.
  return env.RELAY.getByName("relay", { locationHint: "enam" }).wake();
}

/** Leads that come together share a wake-up. One that is lost only delays them until the cron's. */
export function wakeRelaySoon(invocation: Invocation): void {
  const { env } = invocation;
  if (Date.now() < (nextWakeUps.get(env) ?? 0)) return;
  nextWakeUps.set(env, Date.now() + gatherTime);
  afterReply(invocation, "relay_wake_failed", async () => {
    await scheduler.wait(gatherTime);
    await wakeRelay(env);
  });
}
