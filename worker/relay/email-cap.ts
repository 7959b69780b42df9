import { hour } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import type { Notice } from "#worker/db/outbox.ts";
import type { Outcome } from "#worker/db/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { paceOf, type Pace } from "./pace.ts";
import { originFor } from "./wording.ts";

const maxPerHour = 20;

function thisHour(pace: Pace): Pick<Pace, "hourBeganAt" | "countThisHour"> {
  const { hourBeganAt, countThisHour } = pace;
  return Date.now() < hourBeganAt + hour
    ? { hourBeganAt, countThisHour }
    : { hourBeganAt: Date.now(), countThisHour: 0 };
}

export function withEmailCounted(pace: Pace, { delivery, next }: Outcome): Pace {
  if (delivery.type === "notice" || (next !== "delivered" && next !== "summarized")) return pace;
  const { hourBeganAt, countThisHour } = thisHour(pace);
  return { ...pace, hourBeganAt, countThisHour: countThisHour + 1 };
}

/**
 * Past the hour's cap, a lead's e-mail is not sent. The first such lead brings a message that says
 * so at once, and any after it are counted in one summary at the end of the hour.
 */
export function noticesInPlaceOf(
  env: Env,
  destination: DestinationRow,
  delivery: OutboxRow,
): Notice[] {
  const { hourBeganAt, countThisHour } = thisHour(paceOf(destination));
  if (
    delivery.type === "notice" ||
    delivery.type === "quote.accepted" ||
    countThisHour < maxPerHour
  )
    return [];
  const [endsAt, inbox] = [hourBeganAt + hour, `${originFor(env, destination)}/staff/leads`];
  const until = formatOfficeTime(endsAt);
  if (countThisHour === maxPerHour) {
    const text = `More than ${maxPerHour} leads and call requests have come within an hour. Until ${until} they are not e-mailed one by one. All are in the inbox:\n\n${inbox}`;
    return [
      { id: `busy_${hourBeganAt}`, at: Date.now(), subject: "More leads are in the inbox", text },
    ];
  }
  const count = countThisHour + 1 - maxPerHour;
  const text = `In the hour until ${until}, ${count} leads and call requests were not e-mailed one by one. All are in the inbox:\n\n${inbox}`;
  return [
    {
      id: `summary_${hourBeganAt}`,
      at: endsAt,
      subject: `Summary: ${count} more leads and call requests`,
      text,
    },
  ];
}
