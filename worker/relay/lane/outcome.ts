import type { Outcome, Settlement } from "#worker/db/delivery/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { log } from "#worker/log.ts";
import { senderOf, sendOnce } from "#worker/relay/senders.ts";
import { isDown, paceAfter, paceOf } from "./pace.ts";
import { retryTime } from "./retry-schedule.ts";

export async function takeTurn(
  env: Env,
  destination: DestinationRow,
  delivery: OutboxRow,
): Promise<Outcome> {
  const { version } = destination;
  const notices = senderOf(destination).cap?.noticesInPlaceOf?.(env, destination, delivery) ?? [];
  if (notices.length > 0) return { delivery, version, next: "summarized", notices };

  const { isBusy, isFinal, isSkipped, requestedWait, ...attempt } = await sendOnce(
    env,
    destination,
    delivery,
  );
  let next: Outcome["next"] = retryTime(delivery, Date.now());
  if (isFinal) next = "parked";
  if (isBusy && next !== "parked") next = "in-turn";
  if (isSkipped) next = "dismissed";
  if (attempt.wasAccepted) next = "delivered";
  log("delivery_attempted", {
    destination: destination.id,
    id: delivery.messageId,
    status: attempt.status,
    ms: attempt.durationMs,
    next,
  });
  return {
    delivery,
    version,
    attempt,
    next,
    requestedWait: requestedWait ?? (isBusy ? 0 : undefined),
  };
}

/** Attempts that began before staff restarted the destination say nothing of it as it is now. */
export function settlementOf(destination: DestinationRow, outcomes: Outcome[]): Settlement {
  const current = outcomes.filter(({ version }) => version === destination.version);
  const { cap } = senderOf(destination);
  let pace = paceOf(destination);
  let hasRecovered = false;
  for (const outcome of current) {
    hasRecovered ||= isDown(pace) && outcome.next === "delivered";
    pace = paceAfter(cap?.count?.(pace, outcome) ?? pace, outcome, Date.now());
  }
  const state = current.some(({ attempt }) => attempt?.status === 410) ? "gone" : destination.state;
  return { outcomes, destination: { ...destination, pace, state }, hasRecovered };
}
