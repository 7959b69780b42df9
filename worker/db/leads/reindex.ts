import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Activity } from "#domain/staff/timeline.ts";
import { inBatches, runBatch, type Database, type Statement } from "#worker/db/database.ts";
import { leads, notes, timeline, type LeadRow } from "#worker/db/schema.ts";
import { addContacts, contactRows } from "./contacts.ts";
import { indexVersion, needsReindexing } from "./keys.ts";
import { searchTextOf, searchTextOfNote, withQuoteWords } from "./search.ts";

const rowsPerRound = 250;
/** D1 refuses a bound value over 2 MB, which more of the longest leads could come to. */
const leadsPerStatement = 50;

type OldLead = Pick<LeadRow, "id" | "version" | "data"> & { activities: Activity[] };

function statementsFor(db: Database, old: OldLead[]): Statement[] {
  const folded = old.map(({ id, version, data, activities }) => [
    id,
    version,
    searchTextOf(data),
    withQuoteWords("", activities),
  ]);
  return [
    addContacts(db, contactRows(old)),
    // A lead that has changed since it was read waits for the next round.
    db
      .update(leads)
      .set({
        searchText: sql`folded.value ->> 2`,
        quoteWords: sql`folded.value ->> 3`,
        indexedAs: indexVersion,
      })
      .from(sql`json_each(${JSON.stringify(folded)}) as folded`)
      .where(sql`leads.id = folded.value ->> 0 and version = folded.value ->> 1`),
  ];
}

/**
 * Rewrites the search text and the contacts that an earlier release stored, since SQL cannot work them out. Each
 * round stands by itself, so the work resumes wherever it stopped. Gives whether all is done.
 */
export async function reindex(db: Database, rounds: number): Promise<boolean> {
  const { id, version, data } = leads;
  for (let round = 0; round < rounds; round++) {
    const [oldLeads, entries, oldNotes] = await db.batch([
      db
        .select({ id, version, data })
        .from(leads)
        .where(needsReindexing)
        .orderBy(id)
        .limit(rowsPerRound),
      db
        .select({ leadId: timeline.leadId, activity: timeline.activity })
        .from(timeline)
        .where(
          inArray(
            timeline.leadId,
            db.select({ id }).from(leads).where(needsReindexing).orderBy(id).limit(rowsPerRound),
          ),
        ),
      db
        .select({ id: notes.id, text: notes.text })
        .from(notes)
        .where(isNull(notes.searchText))
        .limit(rowsPerRound),
    ]);
    if (oldLeads.length + oldNotes.length === 0) return true;
    const byLead = Map.groupBy(entries, ({ leadId }) => leadId);
    const old = oldLeads.map((lead) => ({
      ...lead,
      activities: (byLead.get(lead.id) ?? []).map(({ activity }) => activity),
    }));
    await runBatch(db, [
      ...inBatches(old, leadsPerStatement).flatMap((batch) => statementsFor(db, batch)),
      ...oldNotes.map((note) =>
        db
          .update(notes)
          .set({ searchText: searchTextOfNote(note.text) })
          .where(and(eq(notes.id, note.id), isNull(notes.searchText))),
      ),
    ]);
  }
  return false;
}
