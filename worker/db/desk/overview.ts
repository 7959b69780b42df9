import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { followUpStatuses, tallyCeiling, type Overview, type Pulse } from "#domain/staff/desk.ts";
import { countUpTo, type Database } from "#worker/db/database.ts";
import { readDestinations, type DestinationWithBacklog } from "#worker/db/delivery/backlog.ts";
import { isMadeUp, isNotHeld, leadKeys } from "#worker/db/leads/keys.ts";
import { leads } from "#worker/db/schema.ts";
import { listColleagues } from "#worker/db/team/people.ts";

/**
 * Changes whenever any lead does. The latest time alone would miss a lead that is committed late, which the
 * highest id catches, and a deletion, which the staff log catches.
 */
const version = sql<string>`coalesce((select max(id) from leads) || '-' || (select max(${leadKeys.updated}) from leads) || '-' || (select coalesce(max(id), 0) from staff_log), '')`;

export function readPulse(db: Database, since: number): Promise<Pulse> {
  // The plus keeps SQLite on the index of times.
  const hasArrived = sql`${isNotHeld} and created_at > ${since} and +status = 'new' and not is_sample`;
  return db.get(
    sql`select ${version} as version, ${countUpTo(leads, hasArrived, tallyCeiling)} as arrived`,
  );
}

export async function readOverview(db: Database): Promise<
  Pick<Overview, "counts" | "botCheckFault" | "colleagues" | "version"> & {
    destinations: DestinationWithBacklog[];
    hasSamples: boolean;
  }
> {
  // Every column of `leads_by_filters` is given, so that SQLite can use that index.
  const hasUndelivered = and(
    inArray(leads.status, [...followUpStatuses]),
    inArray(leadKeys.formType, keysOf(formTypes)),
    eq(leads.undelivered, true),
  );
  const tally = {
    new: countUpTo(leads, eq(leads.status, "new"), tallyCeiling).as("new"),
    held: countUpTo(leads, eq(leads.status, "held"), tallyCeiling).as("held"),
    undelivered: countUpTo(leads, hasUndelivered, tallyCeiling).as("undelivered"),
    samples: countUpTo(leads, isMadeUp, 1).as("samples"),
    version: sql<string>`${version}`.as("version"),
  };
  const [[tallied], destinations, colleagues, recentChecks] = await db.batch([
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
  const { samples, version: latest, ...counts } = tallied;
  // Neither a refused visitor nor a lead that staff added says anything of the verifier's health.
  const botCheckFault = recentChecks.find(({ isVerdict }) => isVerdict)?.fault ?? null;
  return {
    counts,
    destinations,
    colleagues,
    botCheckFault,
    version: latest,
    hasSamples: samples > 0,
  };
}
