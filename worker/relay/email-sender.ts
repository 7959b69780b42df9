import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
import { sendEmail } from "./send-email.ts";
import type { Sender } from "./sender.ts";
import { newsOf, originFor } from "./wording.ts";

function emailOf(
  env: Env,
  destination: DestinationRow,
  body: string,
): { subject: string; text: string } {
  const message = JSON.parse(body);
  if (message.type === "notice") return { subject: message.subject, text: message.text };
  const { title, path, summary } = newsOf(body);
  return { subject: title, text: `${originFor(env, destination)}${path}\n\n${summary}` };
}

export const emailSender: Sender = {
  subrequests: 1,

  addressOf(env) {
    const { notify, isEmailOn } = readSettings(env);
    return notify?.to ?? (isEmailOn ? "this page" : null);
  },

  wordingOf(env, destination, body) {
    const { subject, text } = emailOf(env, destination, body);
    return `Subject: ${subject}\n\n${text}`;
  },

  send: (env, destination, { body }) => sendEmail(env, emailOf(env, destination, body)),
};
