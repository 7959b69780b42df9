import { DurableObject } from "cloudflare:workers";
import { second } from "#domain/time/durations.ts";
import type { Env } from "#worker/env.ts";
import { logError } from "#worker/log.ts";

const waitAfterError = 30 * second;

/** The only sender. It keeps nothing but its alarm: D1 is the record. */
export class Relay extends DurableObject<Env> {
  wake(): Promise<void> {
    return this.#runNoLaterThan(Date.now());
  }

  async alarm(): Promise<void> {
    let nextDue: number | null;
    try {
      // Imported here, so that an isolate that only serves cached pages never loads Drizzle.
      const { sendDueDeliveries } = await import("./drain.ts");
      nextDue = await sendDueDeliveries(this.env);
    } catch (error) {
      logError("relay_failed", error);
      nextDue = Date.now() + waitAfterError;
    }
    if (nextDue !== null) await this.#runNoLaterThan(nextDue);
  }

  /** Keeps the earlier time, or a wake-up that came while the alarm ran would be overwritten. */
  async #runNoLaterThan(time: number): Promise<void> {
    const alarm = await this.ctx.storage.getAlarm();
    if (alarm === null || alarm > time) await this.ctx.storage.setAlarm(time);
  }
}
