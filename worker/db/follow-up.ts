import { and, eq, sql } from "drizzle-orm";
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import { selectRow, type Database } from "./database.ts";
import { isNotHeld, queueEvent } from "./outbox.ts";
import { leads, notes } from "./schema.ts";

const isHeld = eq(leads.status, "held");

/** A held lead leaves that status only by release, which also queues its delivery. */
export async function setStatus(
  db: Database,
  reference: string,
  status: FollowUpStatus,
): Promise<void> {
  const callDueAt = status === "won" || status === "lost" ? null : undefined;
  await db
    .update(leads)
    .set({ status, callDueAt })
    .where(and(eq(leads.reference, reference), isNotHeld));
}

export async function markCallMade(db: Database, reference: string): Promise<void> {
  const status = sql`iif(${leads.status} = 'new', 'contacted', ${leads.status})`;
  await db.update(leads).set({ status, callDueAt: null }).where(eq(leads.reference, reference));
}

export async function addNote(db: Database, reference: string, text: string): Promise<void> {
  const row = selectRow(notes, { leadId: leads.id, at: Date.now(), text });
  await db.insert(notes).select(sql`${row} from ${leads} where ${eq(leads.reference, reference)}`);
}

export async function releaseLead(db: Database, reference: string): Promise<void> {
  const isLead = eq(leads.reference, reference);
  await db.batch([
    db.update(leads).set({ status: "new", heldReason: null }).where(and(isLead, isHeld)),
    queueEvent(db, "lead.created", isLead, Date.now()),
    queueEvent(db, "lead.call_requested", isLead, Date.now()),
  ]);
}

/** Its notes, deliveries and attempts go with it, by cascade. */
export async function deleteLead(db: Database, reference: string): Promise<void> {
  await db.delete(leads).where(eq(leads.reference, reference));
}

/** Spares any that were released after they were ticked. */
export async function deleteHeld(db: Database, references: string[]): Promise<void> {
  const isTicked = sql`${leads.reference} in (select value from json_each(${JSON.stringify(references)}))`;
  await db.delete(leads).where(and(isTicked, isHeld));
}
