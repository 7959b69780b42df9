import { and, eq, sql, type SQL } from "drizzle-orm";
import { isOneOf, selectRow, type Database } from "./database.ts";
import { leads, notes } from "./schema.ts";
export async function addNote(db: Database, reference: string, text: string): Promise<number> {
  const row = selectRow(notes, { leadId: leads.id, at: Date.now(), text });
  const added = await db
    .insert(notes)
    .select(sql`${row} from ${leads} where ${eq(leads.reference, reference)}`)
    .returning({ id: notes.id });
  return added.length;
}

/** Their notes, deliveries and attempts go with them, by cascade. */
async function deleteLeads(db: Database, which: SQL | undefined): Promise<number> {
  return (await db.delete(leads).where(which).returning({ id: leads.id })).length;
}

export function deleteLead(db: Database, reference: string): Promise<number> {
  return deleteLeads(db, eq(leads.reference, reference));
}

/** Spares any that were released after they were ticked. */
export function deleteHeld(db: Database, references: string[]): Promise<number> {
  // The plus keeps SQLite from walking every held lead by the status index.
  return deleteLeads(db, and(isOneOf(leads.reference, references), sql`+${leads.status} = 'held'`));
}
