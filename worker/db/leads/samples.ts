import { sql, type SQL } from "drizzle-orm";
import type { TimelineEntry } from "#domain/staff/timeline.ts";
import type { Work } from "#domain/staff/work.ts";
import { selectRow, type Database } from "#worker/db/database.ts";
import { leads, timeline, type NewLead } from "#worker/db/schema.ts";
import { columnsOf } from "./columns.ts";
import { addContacts, contactRows } from "./contacts.ts";
import { indexVersion } from "./keys.ts";

export type SampleLead = { lead: NewLead; work: Work; updatedAt: number; entries: TimelineEntry[] };

/** Adds to an empty desk only, so that a second press adds nothing. Gives how many it added. */
export async function insertSamples(db: Database, samples: SampleLead[]): Promise<number> {
  const rows = samples.map(({ lead, work, updatedAt }) => ({
    ...lead,
    ...columnsOf(work),
    updatedAt,
    indexedAs: indexVersion,
    isSample: true,
  }));
  const entries = samples.flatMap(({ lead: { reference }, entries }) =>
    entries.map(({ at, by, ...activity }) => ({ reference, at: Date.parse(at), by, activity })),
  );
  const given = (name: string): SQL => sql`value ->> '${sql.raw(name)}'`;
  const row = Object.fromEntries(
    Object.keys(rows[0] ?? {}).map((name) => [name, given(name)]),
  ) as Record<keyof NewLead, SQL>;
  const entry = {
    leadId: leads.id,
    at: given("at"),
    by: given("by"),
    activity: given("activity"),
  };
  const [added] = await db.batch([
    db
      .insert(leads)
      .select(
        sql`${selectRow(leads, row)} from json_each(${JSON.stringify(rows)}) where not exists (select 1 from ${leads})`,
      )
      .returning({ id: leads.id }),
    db
      .insert(timeline)
      .select(
        sql`${selectRow(timeline, entry)} from json_each(${JSON.stringify(entries)}) join ${leads} on reference = ${given("reference")}`,
      ),
    addContacts(db, contactRows(samples.map(({ lead }) => lead))),
  ]);
  return added.length;
}
