import { DurableObject } from "cloudflare:workers";
import { isEmailId } from "#domain/delivery/destination.ts";
import { second } from "#domain/time/durations.ts";
import type { Env } from "#worker/env.ts";
import { logError } from "#worker/log.ts";
import type { Lane } from "./lane/lane.ts";

const waitAfterError = 5 * second;

/** Each destination has one of these, which runs its lane. The queue itself is in D1. */
export class Relay extends DurableObject<Env> {
  #lane: Lane | undefined;

  /** Nobody saves a URL for e-mail, so its links take their origin from the request that wakes it. */
  async wake(destinationId: number, origin?: string): Promise<void> {
    const { kv } = this.ctx.storage;
    if (kv.get("destination") === undefined) kv.put("destination", destinationId);
    if (isEmailId(destinationId) && origin && kv.get("origin") !== origin) {
      await (await this.#loadLane(destinationId)).saveEmailOrigin(origin);
      kv.put("origin", origin);
    }
    this.#lane?.nudge();
    await this.#runNoLaterThan(Date.now());
  }

  async alarm(): Promise<void> {
    const destinationId = this.ctx.storage.kv.get<number>("destination");
    if (destinationId === undefined) return;
    let nextDue: number | null;
    try {
      nextDue = await (await this.#loadLane(destinationId)).run();
    } catch (error) {
      logError("relay_failed", error);
      nextDue = Date.now() + waitAfterError;
    }
    if (nextDue !== null) await this.#runNoLaterThan(nextDue);
  }

  async #loadLane(destinationId: number): Promise<Lane> {
    // Imported here, so that an isolate that only serves cached pages never loads Drizzle.
    const { Lane } = await import("./lane/lane.ts");
    return (this.#lane ??= new Lane(this.env, destinationId));
  }

  /** Keeps the earlier time, or a wake-up that came while the alarm ran would be overwritten. */
  async #runNoLaterThan(time: number): Promise<void> {
    const alarm = await this.ctx.storage.getAlarm();
    if (alarm === null || alarm > time) await this.ctx.storage.setAlarm(time);
  }
}
