import { keysOf } from "#app/lib/objects.ts";
import { countCeiling, formatCount } from "#domain/staff/desk.ts";
import { hour } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import type { Notice } from "#worker/db/outbox.ts";
import type { Outcome } from "#worker/db/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { paceOf, type Pace } from "./pace.ts";
import { originFor } from "./wording.ts";

const leadsPerHour = 20;
const messagesPerLead = 5;

type Hour = Pick<Pace, "hourBeganAt" | "emailed" | "summarized">;

function thisHour({ hourBeganAt, emailed, summarized }: Pace): Hour {
  return Date.now() < hourBeganAt + hour
    ? { hourBeganAt, emailed, summarized }
    : { hourBeganAt: Date.now(), emailed: {}, summarized: [] };
}

const isCounted = ({ type }: OutboxRow): boolean => type !== "notice" && type !== "quote.accepted";

/** The list stops where counts do, so that a flood cannot swell the destination's row. */
const including = (references: string[], reference: string): string[] =>
  [...new Set([...references, reference])].slice(0, countCeiling);

export function withEmailCounted(pace: Pace, { delivery, next }: Outcome): Pace {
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
export function noticesInPlaceOf(
  env: Env,
  destination: DestinationRow,
  delivery: OutboxRow,
): Notice[] {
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
