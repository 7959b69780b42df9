import { keysOf } from "#app/lib/objects.ts";
import { staffEmailId } from "#domain/delivery/destination.ts";
import { countCeiling, formatCount } from "#domain/staff/desk.ts";
import { hour } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import type { Notice } from "#worker/db/delivery/outbox.ts";
import type { Outcome } from "#worker/db/delivery/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { paceOf, type Pace } from "#worker/relay/lane/pace.ts";
import { byEmail, sendEmail, type Mail } from "#worker/relay/messages/send-email.ts";
import { newsOf, originFor } from "#worker/relay/messages/wording.ts";
import type { Sender } from "#worker/relay/sender.ts";
import { readSettings } from "#worker/settings.ts";

const leadsPerHour = 20;
const messagesPerLead = 5;

type Hour = Pick<Pace, "hourBeganAt" | "emailed" | "summarized">;

function thisHour({ hourBeganAt, emailed, summarized }: Pace): Hour {
  return Date.now() < hourBeganAt + hour
    ? { hourBeganAt, emailed, summarized }
    : { hourBeganAt: Date.now(), emailed: {}, summarized: [] };
}

const isCounted = ({ type }: OutboxRow): boolean => type !== "notice" && type !== "quote.accepted";

/** Only so many are listed, so that a flood cannot swell the destination's row. */
const including = (references: string[], reference: string): string[] =>
  [...new Set([...references, reference])].slice(0, countCeiling);

function withEmailCounted(pace: Pace, { delivery, next }: Outcome): Pace {
  if (!isCounted(delivery) || (next !== "delivered" && next !== "summarized")) return pace;
  const [{ hourBeganAt, emailed, summarized }, { thread }] = [thisHour(pace), delivery];
  return next === "delivered"
    ? {
        ...pace,
        hourBeganAt,
        summarized,
        emailed: { ...emailed, [thread]: (emailed[thread] ?? 0) + 1 },
      }
    : { ...pace, hourBeganAt, emailed, summarized: including(summarized, thread) };
}

/**
 * Past the hour's cap on leads, or one lead's cap on messages, an e-mail is not sent. The first lead past the cap
 * brings a message that says so at once. The rest are counted in one summary at the end of the hour.
 */
function noticesInPlaceOf(env: Env, destination: DestinationRow, delivery: OutboxRow): Notice[] {
  const { hourBeganAt, emailed, summarized } = thisHour(paceOf(destination));
  const sent = emailed[delivery.thread];
  const hasRoom = sent ? sent < messagesPerLead : keysOf(emailed).length < leadsPerHour;
  if (hasRoom || !isCounted(delivery)) return [];

  const [endsAt, inbox] = [hourBeganAt + hour, `${originFor(env, destination)}/staff/leads`];
  const until = formatOfficeTime(endsAt);
  const busy = {
    id: `busy_${hourBeganAt}`,
    at: Date.now(),
    subject: "More leads are in the inbox",
    text: `More than ${leadsPerHour} leads have come within an hour. Until ${until} the rest are not e-mailed one by one. All are in the inbox:\n\n${inbox}`,
  };
  const count = including(summarized, delivery.thread).length;
  const leads = `${formatCount(count)} ${count === 1 ? "lead" : "leads"}`;
  const summary = {
    id: `summary_${hourBeganAt}`,
    at: endsAt,
    subject: `Summary: more news of ${leads}`,
    text: `In the hour until ${until}, news of ${leads} was not e-mailed one by one. It is all in the inbox:\n\n${inbox}`,
  };
  if (sent) return [summary];
  return count === 1 ? [busy] : [busy, summary];
}

function emailOf(env: Env, destination: DestinationRow, body: string): Mail {
  const message = JSON.parse(body);
  if (message.type === "notice") return { subject: message.subject, text: message.text };
  const { title, path, summary } = newsOf(body);
  return { subject: title, text: `${originFor(env, destination)}${path}\n\n${summary}` };
}

export const staffEmailSender: Sender = {
  ...byEmail,
  handles: ({ id }) => id === staffEmailId,
  cap: { noticesInPlaceOf, count: withEmailCounted },
  subrequests: 1,

  addressOf(env) {
    const { notify, isEmailOn } = readSettings(env);
    return notify?.to ?? (isEmailOn ? "this page" : null);
  },

  wordingOf(env, destination, body) {
    const { subject, text } = emailOf(env, destination, body);
    return `Subject: ${subject}\n\n${text}`;
  },

  send: async (env, destination, { body }) => sendEmail(env, emailOf(env, destination, body)),
};
