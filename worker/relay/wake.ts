import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";

export function wakeRelay(env: Env): Promise<void> {
  return env.RELAY.getByName("relay").wake();
}

/** A wake-up that is lost only delays a delivery until the cron trigger's. */
export function wakeRelaySoon(invocation: Invocation): void {
  afterReply(invocation, "relay_wake_failed", () => wakeRelay(invocation.env));
}
