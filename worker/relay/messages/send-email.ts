import { failure } from "#app/lib/result.ts";
import { hour } from "#domain/time/durations.ts";
import type { Env } from "#worker/env.ts";
import { unanswered, type SendResult, type Sender } from "#worker/relay/sender.ts";
import { readSettings } from "#worker/settings.ts";

type Refusal = Pick<SendResult, "reply" | "isBusy" | "isFinal" | "requestedWait"> & {
  /** The fault is at the recipient's mailbox, and may pass or be mended. */
  isBounce?: boolean;
};

const notOnboarded = {
  reply:
    "The domain of NOTIFY_FROM is not set up for sending. Onboard it under Email Sending, in Cloudflare's dashboard.",
};

// What each of Cloudflare's error codes means for staff, and for the retry. Any other is retried.
const refusals: Record<string, Refusal | undefined> = {
  E_RATE_LIMIT_EXCEEDED: {
    reply: "Cloudflare asked us to send more slowly. There is nothing to mend.",
    isBusy: true,
  },
  E_DAILY_LIMIT_EXCEEDED: {
    reply:
      "The account's e-mail allowance for today is used up. If that happens often, ask Cloudflare to raise it.",
    isBusy: true,
    requestedWait: hour,
  },
  E_INTERNAL_SERVER_ERROR: {
    reply:
      "Cloudflare's e-mail service had a fault of its own. If it lasts, see Cloudflare's status page.",
  },
  E_SENDER_NOT_VERIFIED: {
    reply:
      "NOTIFY_FROM is not a verified sender. Use an address on a domain that is onboarded under Email Sending, in Cloudflare's dashboard.",
  },
  E_SENDER_DOMAIN_NOT_AVAILABLE: notOnboarded,
  E_SENDER_DOMAIN_NOT_CONFIGURED: notOnboarded,
  E_EMAIL_SENDING_NOT_READY: {
    reply:
      "Cloudflare is not ready to send from the domain of NOTIFY_FROM. Check its DNS records under Email Sending, in Cloudflare's dashboard. New ones take a while.",
  },
  E_RECIPIENT_PLAN_RESTRICTED: {
    reply:
      "On Cloudflare's free plan, mail goes only to addresses that it has verified. Verify NOTIFY_EMAIL there, or move to the paid plan to write to visitors.",
  },
  E_RECIPIENT_NOT_ALLOWED: {
    reply:
      "Cloudflare does not let the site write to this address. Verify NOTIFY_EMAIL there. To write to visitors, onboard the domain of NOTIFY_FROM under Email Sending.",
  },
  E_RECIPIENT_SUPPRESSED: {
    reply:
      "Cloudflare has stopped sending to this address: for a day if its mailbox was full, a week if it was not found, and for good after a spam complaint. Check the address, or reach them another way.",
    isBounce: true,
  },
  E_DELIVERY_FAILED: {
    reply:
      "The recipient's mail server refused it. Check the address, and that its mailbox has room.",
    isBounce: true,
  },
  E_VALIDATION_ERROR: {
    reply:
      "Cloudflare found the message or an address invalid. Check the recipient's address, NOTIFY_FROM and the business's own address.",
    isFinal: true,
  },
};

export const emailNotSetUp = failure(409, "Set NOTIFY_EMAIL and NOTIFY_FROM first.");

/** What the e-mail senders share. They send one at a time, so that their caps are exact. */
export const byEmail = {
  connections: 1,
  hasSpareConnection: false,
  gap: 0,
  notSetUp: emailNotSetUp,
  describeTest: (wasAccepted) => `The test e-mail was ${wasAccepted ? "accepted" : "not sent"}.`,
} satisfies Partial<Sender>;

export type Mail = { subject: string; text: string; html?: string };

type Envelope = {
  /** With none, it goes to staff. */
  to?: string;
  /** The address is always NOTIFY_FROM. */
  fromName?: string;
  replyTo?: string;
  /** Staff's mail and quotes are worth days of retries. A confirmation, to an address that anyone may type, is not. */
  isBounceFinal?: boolean;
};

export async function sendEmail(
  env: Env,
  { fromName, isBounceFinal, ...mail }: Mail & Envelope,
): Promise<SendResult> {
  const { notify } = readSettings(env);
  if (!notify)
    return {
      wasAccepted: true,
      status: null,
      reply: "Not sent anywhere: in local mode, mail is kept here to read.",
    };
  if (!env.EMAIL) return unanswered("No e-mail can be sent until the site is deployed again.");
  try {
    await env.EMAIL.send({
      to: notify.to,
      from: fromName ? { name: fromName, email: notify.from } : notify.from,
      ...mail,
    });
    return { wasAccepted: true, status: null, reply: "Accepted by Cloudflare." };
  } catch (error) {
    const { code = "no code" }: { code?: string } = Object(error);
    const { isBounce, ...refusal } = refusals[code] ?? { reply: "Cloudflare could not send it." };
    const isFinal = isBounce ? isBounceFinal : refusal.isFinal;
    return { ...refusal, ...unanswered(`${refusal.reply} (${code})`), isFinal };
  }
}
