import { and, getTableColumns, lt, sql, type SQL } from "drizzle-orm";
import { countCeiling } from "#domain/staff/desk.ts";
import { hour } from "#domain/time/durations.ts";
import { countUpTo, type Database, type Statement } from "#worker/db/database.ts";
import { destinations, leads, outbox, type DestinationRow } from "#worker/db/schema.ts";
import { hasAddress, isUndelivered } from "./outbox.ts";
import { areConfirmationsUsedUp } from "./visitor-email.ts";

/** Deliveries to a destination that has no URL, or that staff have paused, wait by design. */
function countStuck(isEmailOn: boolean, ceiling: number): SQL<number> {
  const shouldSend = sql`select id from ${destinations} where state in ('on', 'gone') and ${hasAddress(isEmailOn)}`;
  return countUpTo(
    outbox,
    and(
      sql`${outbox.destinationId} in (${shouldSend})`,
      isUndelivered,
      lt(outbox.queuedAt, Date.now() - hour),
    ),
    ceiling,
  );
}

export async function hasStuckDelivery(db: Database, isEmailOn: boolean): Promise<boolean> {
  return (
    (await db.get<{ stuck: number }>(sql`select ${countStuck(isEmailOn, 1)} as stuck`)).stuck > 0
  );
}

export function countWaiting(db: Database): Promise<{ held: number; stuck: number }> {
  return db.get(
    sql`select ${countUpTo(leads, sql`status = 'held' and not is_sample`, countCeiling)} as held, ${countStuck(false, countCeiling)} as stuck`,
  );
}

export type DestinationWithBacklog = DestinationRow & {
  undelivered: number;
  hasParked: number;
  hasRetry: number;
  areConfirmationsUsedUp: number;
};

/** `ceiling` is how far to count each destination's undelivered events. */
export function readDestinations(
  db: Database,
  ceiling: number,
): Statement<DestinationWithBacklog[]> {
  const isIts = sql`destination_id = destinations.id`;
  return db
    .select({
      ...getTableColumns(destinations),
      undelivered: countUpTo(outbox, sql`${isIts} and state in ('pending', 'parked')`, ceiling).as(
        "undelivered",
      ),
      hasParked: countUpTo(outbox, sql`${isIts} and state = 'parked'`, 1).as("has_parked"),
      areConfirmationsUsedUp: areConfirmationsUsedUp().as("are_confirmations_used_up"),
      // A retry is due later than any untried delivery, so only the last one due need be read.
      hasRetry:
        sql<number>`(select failures from ${outbox} where ${isIts} and state = 'pending' and is_blocked = 0 order by next_attempt_at desc limit 1)`.as(
          "has_retry",
        ),
    })
    .from(destinations)
    .orderBy(destinations.id);
}
