import type { Attempt } from "#domain/delivery/delivery.ts";
import { staffEmailId, visitorEmailId } from "#domain/delivery/destination.ts";
import type { Outcome, Settlement } from "#worker/db/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { log, logError } from "#worker/log.ts";
import { noticesInPlaceOf, withEmailCounted } from "./email-cap.ts";
import { emailSender } from "./email-sender.ts";
import { isDown, paceAfter, paceOf } from "./pace.ts";
import { retryTime } from "./retry-schedule.ts";
import { unanswered, type Answer, type Outgoing, type Sender } from "./sender.ts";
import { visitorSender } from "./visitor-sender.ts";
import { webhookSender } from "./webhook-sender.ts";

export function senderOf({ id, kind }: DestinationRow): Sender {
  if (id === visitorEmailId) return visitorSender;
  return kind === "email" ? emailSender : webhookSender;
}

export function isSending(env: Env, destination: DestinationRow): boolean {
  return destination.state === "on" && senderOf(destination).addressOf(env, destination) !== null;
}

export async function sendOnce(
  env: Env,
  destination: DestinationRow,
  message: Outgoing,
): Promise<Answer & Attempt> {
  const sender = senderOf(destination);
  const at = Date.now();
  const answer = await sender.send(env, destination, message).catch((error: unknown): Answer => {
    // One message that cannot be built must not stop the rest of the queue.
    logError("delivery_not_built", error);
    return unanswered("The message could not be prepared.");
  });
  return {
    ...answer,
    at,
    url: answer.url ?? sender.addressOf(env, destination) ?? "",
    durationMs: Date.now() - at,
  };
}

export async function takeTurn(
  env: Env,
  destination: DestinationRow,
  delivery: OutboxRow,
): Promise<Outcome> {
  const { version } = destination;
  const notices =
    destination.id === staffEmailId ? noticesInPlaceOf(env, destination, delivery) : [];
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
  let pace = paceOf(destination);
  let hasRecovered = false;
  for (const outcome of current) {
    hasRecovered ||= isDown(pace) && outcome.next === "delivered";
    pace = paceAfter(
      destination.id === staffEmailId ? withEmailCounted(pace, outcome) : pace,
      outcome,
      Date.now(),
    );
  }
  const state = current.some(({ attempt }) => attempt?.status === 410) ? "gone" : destination.state;
  return { outcomes, destination: { ...destination, pace, state }, hasRecovered };
}
