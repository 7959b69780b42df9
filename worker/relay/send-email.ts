import { failure } from "#app/lib/result.ts";
import { hour } from "#domain/time/durations.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
import { unanswered, type Answer } from "./sender.ts";

// What each of Cloudflare's error codes means for staff, and for the retry. Any other is retried.
const refusals: Record<
  string,
  Pick<Answer, "reply" | "isBusy" | "isFinal" | "requestedWait"> | undefined
> = {
  E_RATE_LIMIT_EXCEEDED: { reply: "Cloudflare asked us to send more slowly.", isBusy: true },
  E_DAILY_LIMIT_EXCEEDED: {
    reply: "The account's e-mail allowance for today is used up.",
    isBusy: true,
    requestedWait: hour,
  },
  E_SENDER_NOT_VERIFIED: {
    reply: "NOTIFY_FROM is not a verified sender. Verify it in Cloudflare's e-mail service.",
  },
  E_SENDER_DOMAIN_NOT_AVAILABLE: {
    reply: "The domain of NOTIFY_FROM is not set up in Cloudflare's e-mail service.",
  },
  E_RECIPIENT_SUPPRESSED: {
    reply: "Cloudflare no longer sends to this address, after a bounce or a complaint.",
    isFinal: true,
  },
  E_DELIVERY_FAILED: { reply: "The recipient's mail server refused it." },
  E_VALIDATION_ERROR: {
    reply: "Cloudflare found the message or an address invalid.",
    isFinal: true,
  },
};

export const emailNotSetUp = failure(409, "Set NOTIFY_EMAIL and NOTIFY_FROM first.");

export type Mail = { subject: string; text: string; html?: string };

/** With no `to`, it goes to staff. It is always from NOTIFY_FROM, under `fromName` if there is one. */
export async function sendEmail(
  env: Env,
  { fromName, ...mail }: Mail & { to?: string; fromName?: string; replyTo?: string },
): Promise<Answer> {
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
    const refusal = refusals[code] ?? { reply: "Cloudflare could not send it." };
    // Staff can mend their own mailbox, but a visitor's that refuses mail would fail for seven days.
    const isFinal = refusal.isFinal || (code === "E_DELIVERY_FAILED" && mail.to !== undefined);
    return { ...refusal, ...unanswered(`${refusal.reply} (${code})`), isFinal };
  }
}
