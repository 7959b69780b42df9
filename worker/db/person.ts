import { desc, eq, inArray } from "drizzle-orm";
import { listed, type PersonFile } from "#domain/staff/desk.ts";
import { isoOf } from "#domain/staff/work.ts";
import type { Database } from "./database.ts";
import { deskColumns, deskLead } from "./desk-lead.ts";
import { sharesEmailWith } from "./lead-filters.ts";
import { quotes } from "./sale-tables.ts";
import { destinations, leads, notes, outbox, timeline } from "./schema.ts";
import { timelineOf } from "./timeline.ts";

/** Everything stored about whoever sent this lead: each lead with their address, its whole timeline, and where it was sent. */
export async function readPerson(db: Database, reference: string): Promise<PersonFile> {
  const isTheirs = sharesEmailWith(reference);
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
      timeline: timelineOf(row.data, changes.filter(isIts), written.filter(isIts)),
      quotes: quoted
        .filter(isIts)
        .map(({ state, document, acceptance }) => ({ state, document, acceptance })),
      deliveries: sent
        .filter(isIts)
        .map(({ to, type, state, queuedAt }) => ({ to, type, state, queuedAt: isoOf(queuedAt) })),
    };
  });
}
