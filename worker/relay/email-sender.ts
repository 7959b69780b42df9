import type { EventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { hour } from "#domain/time/durations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
import type { Answer, Sender } from "./sender.ts";
import { eventTitle, leadLink, originFor } from "./wording.ts";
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
    reply: "Cloudflare no longer sends to NOTIFY_EMAIL, after a bounce or a complaint.",
    isFinal: true,
  },
  E_VALIDATION_ERROR: {
    reply: "Cloudflare found the message or an address invalid.",
    isFinal: true,
  },
};

function emailOf(
  env: Env,
  destination: DestinationRow,
  body: string,
): { subject: string; text: string } {
  const message = JSON.parse(body);
  if (message.type === "notice") return { subject: message.subject, text: message.text };
  const { type, data }: { type: EventType; data: LeadData } = message;
  return {
    subject: eventTitle(type, data),
    text: `${leadLink(originFor(env, destination), type, data)}\n\n${data.formSummary}`,
  };
}

export const emailSender: Sender = {
  addressOf(env) {
    const { notify, isEmailOn } = readSettings(env);
    return notify?.to ?? (isEmailOn ? "this page" : null);
  },

  wordingOf(env, destination, body) {
    const { subject, text } = emailOf(env, destination, body);
    return `Subject: ${subject}\n\n${text}`;
  },

  async send(env, destination, { body }) {
    const { notify } = readSettings(env);
    const email = emailOf(env, destination, body);
    if (!notify)
      return {
        wasAccepted: true,
        status: null,
        reply: "Not sent anywhere: in local mode, mail is kept here to read.",
      };
    if (!env.EMAIL)
      return {
        wasAccepted: false,
        status: null,
        reply: "No e-mail can be sent until the site is deployed again.",
      };
    try {
      await env.EMAIL.send({ ...notify, ...email });
      return { wasAccepted: true, status: null, reply: "Accepted by Cloudflare." };
    } catch (error) {
      const { code = "no code" }: { code?: string } = Object(error);
      const refusal = refusals[code] ?? { reply: "Cloudflare could not send it." };
      return { ...refusal, wasAccepted: false, status: null, reply: `${refusal.reply} (${code})` };
    }
  },
};
