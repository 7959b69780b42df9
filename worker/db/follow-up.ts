import { and, eq, ne, sql } from "drizzle-orm";
import { isOneOf, selectRow, type Database } from "./database.ts";
import { queueEvent, type LeadEvent, type Queued } from "./outbox.ts";
import { leads, notes } from "./schema.ts";
import { logIfChanged } from "./staff-log.ts";
export async function addNote(
  db: Database,
  reference: string,
  note: { text: string; by: string },
): Promise<number> {
  const row = selectRow(notes, { ...note, leadId: leads.id, at: Date.now() });
  const added = await db
    .insert(notes)
    .select(sql`${row} from ${leads} where ${eq(leads.reference, reference)}`)
    .returning({ id: notes.id });
  return added.length;
}

/** Its timeline, notes, deliveries and attempts go with it, by cascade. Nobody is told of a lead that was held. */
export async function deleteLead(
  db: Database,
  reference: string,
  deleted: LeadEvent,
  by: string,
): Promise<{ changed: number; queued: Queued }> {
  const isLead = eq(leads.reference, reference);
  const [queued, gone] = await db.batch([
    queueEvent(db, deleted, and(isLead, ne(leads.status, "held"))),
    db.delete(leads).where(isLead).returning({ id: leads.id }),
    logIfChanged(db, { by, text: `Deleted the lead ${reference}` }),
  ]);
  return { changed: gone.length, queued };
}

/** Spares any that were released after they were ticked. */
export async function deleteHeld(db: Database, references: string[], by: string): Promise<number> {
  // The plus keeps SQLite from walking every held lead by the status index.
  const isTickedAndHeld = and(isOneOf(leads.reference, references), sql`+${leads.status} = 'held'`);
  const text = sql`'Deleted ' || changes() || iif(changes() = 1, ' held lead', ' held leads')`;
  const [gone] = await db.batch([
    db.delete(leads).where(isTickedAndHeld).returning({ id: leads.id }),
    logIfChanged(db, { by, text }),
  ]);
  return gone.length;
}
