import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";

const gatherTime = 25;

/** When this isolate's next wake-up leaves. It will find whatever was stored before then. */
const departures = new WeakMap<Env, number>();

export function wakeRelay(env: Env): Promise<void> {
  // The same region as the database. Otherwise it would stay near whoever first woke it.
  return env.RELAY.getByName("relay", { locationHint: "enam" }).wake();
}

/** Leads that come together share a wake-up. One that is lost only delays them until the cron's. */
export function wakeRelaySoon(invocation: Invocation): void {
  const { env } = invocation;
  if (Date.now() < (departures.get(env) ?? 0)) return;
  departures.set(env, Date.now() + gatherTime);
  afterReply(invocation, "relay_wake_failed", async () => {
    await scheduler.wait(gatherTime);
    await wakeRelay(env);
  });
}
