import { desc, eq, inArray, type SQL } from "drizzle-orm";
import { listed } from "#domain/staff/desk.ts";
import {
  personLeadOf,
  personLeadsShown,
  type PersonFile,
  type PersonLeads,
} from "#domain/staff/person.ts";
import { isoOf } from "#domain/staff/work.ts";
import { isOneOf, type Database } from "#worker/db/database.ts";
import { deskColumns, deskLead, findLead } from "#worker/db/leads/columns.ts";
import { sharedContacts } from "#worker/db/leads/contacts.ts";
import { timelinePage } from "#worker/db/leads/timeline.ts";
import { destinations, leads, notes, outbox, timeline } from "#worker/db/schema.ts";
import { quotes } from "#worker/db/tables/sales.ts";

/** Every lead that shares an address or a number, present or former, with this lead or another at its address. */
export async function findPersonLeads(
  db: Database,
  reference: string,
): Promise<PersonLeads | undefined> {
  const asOf = Date.now();
  const opened = await findLead(db, reference);
  if (!opened) return undefined;
  const shared = await sharedContacts(db, opened.id, opened.data.email.toLowerCase());
  const byLead = Map.groupBy(shared, ({ leadId }) => leadId);
  // Those with an address in common come first, so that a number which many share cannot push them off the list.
  const likeliest = shared.toSorted((a, b) => a.kind.localeCompare(b.kind) || b.leadId - a.leadId);
  const ids = [...new Set([opened.id, ...likeliest.map(({ leadId }) => leadId)])];
  const rows = await db
    .select(deskColumns)
    .from(leads)
    .where(isOneOf(leads.id, ids.slice(0, personLeadsShown)));
  return {
    asOf,
    count: ids.length,
    leads: rows
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((row) => personLeadOf(opened.data, deskLead(row), byLead.get(row.id) ?? [])),
  };
}

/** Everything stored about these leads: each with its whole timeline, its quotes, and where it was sent. */
export async function readWhole(
  db: Database,
  isTheirs: SQL | undefined,
): Promise<PersonFile["leads"]> {
  const theirIds = db.select({ id: leads.id }).from(leads).where(isTheirs);
  const [rows, quoted, changes, written, sent] = await db.batch([
    db.select(deskColumns).from(leads).where(isTheirs).orderBy(desc(leads.id)),
    db.select().from(quotes).where(inArray(quotes.leadId, theirIds)),
    db.select().from(timeline).where(inArray(timeline.leadId, theirIds)).orderBy(desc(timeline.id)),
    db.select().from(notes).where(inArray(notes.leadId, theirIds)).orderBy(desc(notes.id)),
    db
      .select({
        leadId: outbox.leadId,
        to: destinations.name,
        type: outbox.type,
        state: outbox.state,
        queuedAt: outbox.queuedAt,
      })
      .from(outbox)
      .innerJoin(destinations, eq(destinations.id, outbox.destinationId))
      .where(inArray(outbox.leadId, theirIds)),
  ]);
  return rows.map((row) => {
    const isIts = ({ leadId }: { leadId: number | null }): boolean => leadId === row.id;
    return {
      lead: listed(deskLead(row)),
      timeline: timelinePage(row.data, changes.filter(isIts), written.filter(isIts)).timeline,
      quotes: quoted
        .filter(isIts)
        .map(({ state, document, acceptance }) => ({ state, document, acceptance })),
      deliveries: sent
        .filter(isIts)
        .map(({ to, type, state, queuedAt }) => ({ to, type, state, queuedAt: isoOf(queuedAt) })),
    };
  });
}
