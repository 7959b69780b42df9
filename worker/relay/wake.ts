import type { Queued } from "#worker/db/delivery/outbox.ts";
import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";

const gatherTime = 25;

/** When this isolate will next wake each destination's relay, which then finds whatever was stored before that. */
const nextWakeUps = new WeakMap<Env, Map<number, number>>();

export function wakeRelay(env: Env, destinationId: number, origin?: string): Promise<void> {
  // The same region as the database. Otherwise it would stay near whoever first woke it.
  return env.RELAY.getByName(`destination-${destinationId}`, { locationHint: "enam" }).wake(
    destinationId,
    origin,
  );
}

/** Leads that come together share a wake-up. One that is lost only delays them until the cron's. */
export function wakeRelaysSoon(invocation: Invocation, queued: Queued): void {
  const { env, request } = invocation;
  const times = nextWakeUps.get(env) ?? new Map<number, number>();
  nextWakeUps.set(env, times);
  for (const { destinationId } of queued) {
    if (Date.now() < (times.get(destinationId) ?? 0)) continue;
    times.set(destinationId, Date.now() + gatherTime);
    afterReply(invocation, "relay_wake_failed", async () => {
      await scheduler.wait(gatherTime);
      await wakeRelay(env, destinationId, new URL(request.url).origin);
    });
  }
}
