import { and, eq, isNull, sql } from "drizzle-orm";
import { runBatch, type Database } from "./database.ts";
import { isUnfolded } from "./lead-keys.ts";
import { leads, notes } from "./schema.ts";
import { searchTextOf, searchTextOfNote } from "./search.ts";

const rowsPerRound = 250;

/**
 * Rewrites the search text that an earlier release stored, since SQL cannot fold it. Each round stands
 * by itself, so the work resumes wherever it stopped. Gives whether all is done.
 */
export async function refold(db: Database, rounds: number): Promise<boolean> {
  for (let round = 0; round < rounds; round++) {
    const [oldLeads, oldNotes] = await db.batch([
      db
        .select({ reference: leads.reference, data: leads.data })
        .from(leads)
        .where(isUnfolded)
        .limit(rowsPerRound),
      db
        .select({ id: notes.id, text: notes.text })
        .from(notes)
        .where(isNull(notes.searchText))
        .limit(rowsPerRound),
    ]);
    if (oldLeads.length + oldNotes.length === 0) return true;
    const folded = JSON.stringify(
      oldLeads.map(({ reference, data }) => [reference, searchTextOf(data)]),
    );
    await runBatch(db, [
      // A row that has been written since it was read is already right.
      db
        .update(leads)
        .set({ searchText: sql`folded.value ->> 1`, isSearchable: true })
        .from(sql`json_each(${folded}) as folded`)
        .where(sql`reference = folded.value ->> 0 and +is_searchable = 0`),
      ...oldNotes.map(({ id, text }) =>
        db
          .update(notes)
          .set({ searchText: searchTextOfNote(text) })
          .where(and(eq(notes.id, id), isNull(notes.searchText))),
      ),
    ]);
  }
  return false;
}
