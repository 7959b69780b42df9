import { and, desc, eq, getTableColumns, inArray, lt, sql, type SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import {
  countCeiling,
  followUpStatuses,
  tallyCeiling,
  type Overview,
  type Pulse,
} from "#domain/staff/desk.ts";
import { hour } from "#domain/time/durations.ts";
import type { Database, Statement } from "./database.ts";
import { isMadeUp, isNotHeld, leadKeys } from "./lead-keys.ts";
import { isUndelivered } from "./outbox.ts";
import { listColleagues } from "./people.ts";
import { destinations, leads, outbox, type DestinationRow } from "./schema.ts";

export function count(
  table: SQLiteTable,
  condition: SQL | undefined,
  ceiling = countCeiling,
): SQL<number> {
  return sql`(select count(*) from (select 1 from ${table} where ${condition} limit ${ceiling}))`;
}

/** Deliveries to a destination that has no URL, or that staff have paused, wait by design. */
function countStuck(isEmailOn: boolean, ceiling: number): SQL<number> {
  const shouldSend = sql`select id from ${destinations} where state in ('on', 'gone') and (url is not null or (kind = 'email' and ${isEmailOn}))`;
  return count(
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
    sql`select ${count(leads, sql`status = 'held' and not is_sample`)} as held, ${countStuck(false, countCeiling)} as stuck`,
  );
}

export type DestinationStanding = DestinationRow & {
  undelivered: number;
  hasParked: number;
  hasRetry: number;
};

/** `ceiling` is how far to count each destination's undelivered messages. */
export function readDestinations(db: Database, ceiling: number): Statement<DestinationStanding[]> {
  const isIts = sql`destination_id = destinations.id`;
  return db
    .select({
      ...getTableColumns(destinations),
      undelivered: count(outbox, sql`${isIts} and state in ('pending', 'parked')`, ceiling).as(
        "undelivered",
      ),
      hasParked: count(outbox, sql`${isIts} and state = 'parked'`, 1).as("has_parked"),
      // Whatever has failed is due later than whatever has not, so the last one due tells.
      hasRetry:
        sql<number>`(select failures from ${outbox} where ${isIts} and state = 'pending' and is_blocked = 0 order by next_attempt_at desc limit 1)`.as(
          "has_retry",
        ),
    })
    .from(destinations)
    .orderBy(destinations.id);
}

/** The id is there since a lead may be committed after one with a later time, and the log since it has deletions. */
const mark = sql<string>`coalesce((select max(id) from leads) || '-' || (select max(${leadKeys.updated}) from leads) || '-' || (select coalesce(max(id), 0) from staff_log), '')`;

export function readPulse(db: Database, since: number): Promise<Pulse> {
  // The plus keeps SQLite on the index of times.
  const hasArrived = sql`${isNotHeld} and created_at > ${since} and +status = 'new' and not is_sample`;
  return db.get(sql`select ${mark} as mark, ${count(leads, hasArrived, tallyCeiling)} as arrived`);
}

export async function readOverview(db: Database): Promise<
  Pick<Overview, "counts" | "botCheckFault" | "colleagues" | "mark"> & {
    standings: DestinationStanding[];
    hasSamples: boolean;
  }
> {
  const isBehind = and(
    inArray(leads.status, [...followUpStatuses]),
    inArray(leadKeys.formType, keysOf(formTypes)),
    eq(leads.undelivered, true),
  );
  const tally = {
    new: count(leads, eq(leads.status, "new"), tallyCeiling).as("new"),
    held: count(leads, eq(leads.status, "held"), tallyCeiling).as("held"),
    undelivered: count(leads, isBehind, tallyCeiling).as("undelivered"),
    samples: count(leads, isMadeUp, 1).as("samples"),
    mark: sql<string>`${mark}`.as("mark"),
  };
  const [[tallied], standings, colleagues, recentChecks] = await db.batch([
    db.select(tally).from(sql`(select 1)`),
    readDestinations(db, 1),
    listColleagues(db),
    db
      .select({
        fault: leads.botCheckFault,
        isVerdict: sql<number>`data ->> 'botCheck' <> 'failed' and data -> 'addedBy' is null`.as(
          "is_verdict",
        ),
      })
      .from(leads)
      .orderBy(desc(leads.id))
      .limit(20),
  ]);
  if (!tallied) throw new Error("The tally gave no row");
  const { samples, mark: latest, ...counts } = tallied;
  // Neither a refused visitor nor a lead that staff added says anything of the verifier's health.
  const botCheckFault = recentChecks.find(({ isVerdict }) => isVerdict)?.fault ?? null;
  return { counts, standings, colleagues, botCheckFault, mark: latest, hasSamples: samples > 0 };
}
