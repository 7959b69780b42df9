import { and, desc, eq, inArray, isNotNull, lt, sql } from "drizzle-orm";
import type { LeadFile, LeadPage, ListedLead } from "#domain/staff/desk.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";
import type { Database } from "./database.ts";
import { isNotHeld, isUndelivered } from "./outbox.ts";
import { attempts, deliveries, leads, notes } from "./schema.ts";
import { matchesSearch } from "./search.ts";

const listedColumns = {
  id: leads.id,
  status: leads.status,
  heldReason: leads.heldReason,
  data: leads.data,
};
type Row = Pick<typeof leads.$inferSelect, keyof typeof listedColumns>;

const listed = ({ data, status, heldReason }: Row): ListedLead => ({ ...data, status, heldReason });

/** Newest first. The cursor is the last row's id, so a deep page costs the same as the first. */
export async function listLeads(
  db: Database,
  query: LeadQuery,
  pageSize: number,
): Promise<LeadPage> {
  const undelivered = db.select({ id: deliveries.leadId }).from(deliveries).where(isUndelivered);
  const rows = await db
    .select(listedColumns)
    .from(leads)
    .where(
      and(
        query.status ? eq(leads.status, query.status) : isNotHeld,
        query.cursor === undefined ? undefined : lt(leads.id, query.cursor),
        matchesSearch(query.q),
        query.type && sql`${leads.data} ->> 'formType' = ${query.type}`,
        query.delivery && inArray(leads.id, undelivered),
      ),
    )
    .orderBy(desc(leads.id))
    .limit(pageSize + 1);
  const page = rows.slice(0, pageSize);
  return {
    leads: page.map(listed),
    nextCursor: rows.length > pageSize ? String(page.at(-1)?.id) : null,
  };
}

export async function callsDue(db: Database, limit: number): Promise<ListedLead[]> {
  const isDue = and(isNotNull(leads.callDueAt), isNotHeld);
  const rows = await db
    .select(listedColumns)
    .from(leads)
    .where(isDue)
    .orderBy(leads.callDueAt)
    .limit(limit);
  return rows.map(listed);
}

export async function openLead(db: Database, reference: string): Promise<LeadFile | null> {
  const isLead = eq(leads.reference, reference);
  const leadId = db.select({ id: leads.id }).from(leads).where(isLead);
  const itsDelivery = eq(deliveries.leadId, leadId);
  const { id, type, state, nextAttemptAt } = deliveries;
  const [[row], itsNotes, itsDeliveries, itsAttempts] = await db.batch([
    db
      .select({ ...listedColumns, botCheckFault: leads.botCheckFault, callDueAt: leads.callDueAt })
      .from(leads)
      .where(isLead),
    db
      .select({ id: notes.id, at: notes.at, text: notes.text })
      .from(notes)
      .where(eq(notes.leadId, leadId))
      .orderBy(notes.id),
    db
      .select({ id, type, state, nextAttemptAt })
      .from(deliveries)
      .where(itsDelivery)
      .orderBy(sql`rowid`),
    db
      .select()
      .from(attempts)
      .where(inArray(attempts.deliveryId, db.select({ id }).from(deliveries).where(itsDelivery)))
      .orderBy(desc(attempts.id)),
  ]);
  if (!row) return null;
  return {
    lead: listed(row),
    botCheckFault: row.botCheckFault,
    callIsDue: row.callDueAt !== null,
    notes: itsNotes,
    deliveries: itsDeliveries.map((delivery) => ({
      ...delivery,
      attempts: itsAttempts.filter((attempt) => attempt.deliveryId === delivery.id),
    })),
  };
}
