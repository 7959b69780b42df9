import type { Attempt } from "#domain/delivery/delivery.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { logError } from "#worker/log.ts";
import { unanswered, type SendResult, type Outgoing, type Sender } from "./sender.ts";
import { slackSender } from "./senders/slack.ts";
import { staffEmailSender } from "./senders/staff-email.ts";
import { visitorEmailSender } from "./senders/visitor-email.ts";
import { webhookSender } from "./senders/webhook.ts";

/** One for each kind of destination. The first that handles a destination is its sender. */
const senders = [staffEmailSender, visitorEmailSender, slackSender, webhookSender];

export function senderOf(destination: DestinationRow): Sender {
  const sender = senders.find(({ handles }) => handles(destination));
  if (!sender) throw new Error(`No sender handles destination ${destination.id}`);
  return sender;
}

export function isSending(env: Env, destination: DestinationRow): boolean {
  return destination.state === "on" && senderOf(destination).addressOf(env, destination) !== null;
}

export async function sendOnce(
  env: Env,
  destination: DestinationRow,
  message: Outgoing,
): Promise<SendResult & Attempt> {
  const sender = senderOf(destination);
  const at = Date.now();
  const result = await sender
    .send(env, destination, message)
    .catch((error: unknown): SendResult => {
      // One message that cannot be built must not stop the rest of the queue.
      logError("delivery_not_built", error);
      return unanswered("The message could not be prepared.");
    });
  return {
    ...result,
    at,
    url: result.url ?? sender.addressOf(env, destination) ?? "",
    durationMs: Date.now() - at,
  };
}
