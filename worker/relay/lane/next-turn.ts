import { second } from "#domain/time/durations.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import { senderOf } from "#worker/relay/senders.ts";
import { connectionsAt, isDown, paceOf, probeWait } from "./pace.ts";

export type Traffic = {
  /** Attempts under way on the shared connections, and whether one is on the spare. */
  shared: number;
  isSpareBusy: boolean;
  /** Whether more fresh events wait than there are connections. */
  isBurst: boolean;
  lastStartAt: number;
  /** The latest `queuedAt` of any delivery that has been started. */
  newestStarted: number;
};

export type Turn = { delivery: OutboxRow; at: number; isOnSpare: boolean };

/** The quiet that shows a burst has ended. It is longer than storing a lead takes under load, or each would look like the last. */
const burstPause = 500;

/** When the delivery at the head of the queue may start. `null` if not until an attempt ends or an event comes. */
export function nextTurn(
  destination: DestinationRow,
  delivery: OutboxRow | undefined,
  traffic: Traffic,
): Turn | null {
  if (!delivery) return null;
  const { connections, hasSpareConnection, gap } = senderOf(destination);
  const stored = paceOf(destination);
  const pace = { ...stored, lastStartAt: Math.max(stored.lastStartAt, traffic.lastStartAt) };
  const isFresh = delivery.nextAttemptAt === 0;
  const isNewest = isFresh && delivery.queuedAt > traffic.newestStarted;

  // In an outage one delivery at a time probes the receiver, whenever its own retry is due.
  let dueAt = delivery.nextAttemptAt;
  if (isDown(pace)) dueAt = pace.lastStartAt + (isNewest ? second : probeWait(pace));
  const at = Math.max(dueAt, delivery.queuedAt, pace.notBefore, pace.lastStartAt + gap);
  if (traffic.shared < Math.min(connections, connectionsAt(pace)))
    return { delivery, at, isOnSpare: false };

  // In a burst or an outage only the newest event may use the spare connection, or the rest would fill it.
  const isBurst = traffic.isBurst || isDown(pace);
  if (!hasSpareConnection || traffic.isSpareBusy || !isFresh || (isBurst && !isNewest)) return null;
  return {
    delivery,
    at: Math.max(at, isBurst ? delivery.queuedAt + burstPause : 0),
    isOnSpare: true,
  };
}
