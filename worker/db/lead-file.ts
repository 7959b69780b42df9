import { desc, eq, inArray, or, sql } from "drizzle-orm";
import type { LeadFile } from "#domain/staff/desk.ts";
import { changesShown } from "#domain/staff/timeline.ts";
import type { Database } from "./database.ts";
import { listed, listedColumns } from "./inbox.ts";
import { attempts, destinations, leads, notes, outbox, timeline } from "./schema.ts";
import { people } from "./team-tables.ts";
import { timelineOf } from "./timeline.ts";

const deliveriesShown = 40;

export async function openLead(db: Database, reference: string): Promise<LeadFile | null> {
  const isLead = eq(leads.reference, reference);
  const leadId = db.select({ id: leads.id }).from(leads).where(isLead);
  const itsDelivery = eq(outbox.leadId, leadId);
  const { id, type, state, isBlocked, nextAttemptAt } = outbox;
  const itsOriginal = db.select({ reference: leads.repeatOf }).from(leads).where(isLead);
  const [[row], linked, changes, itsNotes, itsDeliveries, itsAttempts] = await db.batch([
    db
      .select({
        ...listedColumns,
        botCheckFault: leads.botCheckFault,
        callDueAt: leads.callDueAt,
        assigneeId: leads.assigneeId,
        assigneeName: people.name,
      })
      .from(leads)
      .leftJoin(people, eq(people.id, leads.assigneeId))
      .where(isLead),
    db
      .select({ reference: leads.reference })
      .from(leads)
      .where(or(eq(leads.repeatOf, reference), eq(leads.reference, itsOriginal)))
      .limit(20),
    db
      .select()
      .from(timeline)
      .where(eq(timeline.leadId, leadId))
      .orderBy(desc(timeline.id))
      .limit(changesShown + 1),
    db.select().from(notes).where(eq(notes.leadId, leadId)).orderBy(desc(notes.id)),
    db
      .select({
        id,
        type,
        state,
        isBlocked,
        nextAttemptAt,
        destination: {
          name: destinations.name,
          kind: destinations.kind,
          isSending:
            sql`${destinations.state} = 'on' and (${destinations.url} is not null or ${destinations.kind} = 'email')`
              .mapWith(Boolean)
              .as("is_sending"),
        },
      })
      .from(outbox)
      .innerJoin(destinations, eq(destinations.id, outbox.destinationId))
      .where(itsDelivery)
      .orderBy(desc(id))
      .limit(deliveriesShown),
    db
      .select()
      .from(attempts)
      .where(
        inArray(
          attempts.deliveryId,
          db
            .select({ id })
            .from(outbox)
            .where(itsDelivery)
            .orderBy(desc(id))
            .limit(deliveriesShown),
        ),
      )
      .orderBy(desc(attempts.id)),
  ]);
  if (!row) return null;
  return {
    lead: listed(row),
    botCheckFault: row.botCheckFault,
    callIsDue: row.callDueAt !== null,
    sameAnswers: linked.map((other) => other.reference),
    assignee: row.assigneeId ? { id: row.assigneeId, name: row.assigneeName ?? "" } : null,
    timeline: timelineOf(row.data.submittedAt, changes.slice(0, changesShown), itsNotes),
    hasOlderChanges: changes.length > changesShown,
    deliveries: itsDeliveries.map((delivery) => ({
      ...delivery,
      attempts: itsAttempts.filter((attempt) => attempt.deliveryId === delivery.id),
    })),
  };
}
