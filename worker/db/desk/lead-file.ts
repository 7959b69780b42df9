import { and, desc, eq, inArray, ne, or, sql } from "drizzle-orm";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { quoteMailSuffix } from "#domain/quotes/quote.ts";
import { relatedShown, type LeadFile } from "#domain/staff/desk.ts";
import type { TimelinePlace } from "#domain/staff/timeline.ts";
import type { Database } from "#worker/db/database.ts";
import { hasAddress } from "#worker/db/delivery/outbox.ts";
import { canEmailQuotes } from "#worker/db/delivery/visitor-email.ts";
import { deskColumns, deskLead } from "#worker/db/leads/columns.ts";
import { leadsWithNumberOf } from "#worker/db/leads/contacts.ts";
import { emailOf } from "#worker/db/leads/filters.ts";
import { leadKeys } from "#worker/db/leads/keys.ts";
import { quoteColumns } from "#worker/db/leads/quotes.ts";
import { readTimeline, timelinePage } from "#worker/db/leads/timeline.ts";
import { attempts, destinations, leads, outbox } from "#worker/db/schema.ts";
import { quotes } from "#worker/db/tables/sales.ts";

const quotesShown = 10;
const deliveriesShown = 40;

export async function openLead(
  db: Database,
  reference: string,
  place: TimelinePlace,
): Promise<LeadFile | null> {
  const isLead = eq(leads.reference, reference);
  const leadId = db.select({ id: leads.id }).from(leads).where(isLead);
  const itsDelivery = eq(outbox.leadId, leadId);
  const { id, type, state, isBlocked, nextAttemptAt } = outbox;
  const itsOriginal = db.select({ reference: leads.repeatOf }).from(leads).where(isLead);
  const [
    [row],
    itsQuotes,
    [visitorEmail],
    sameEmail,
    sameNumber,
    linked,
    changes,
    itsNotes,
    itsDeliveries,
    itsAttempts,
  ] = await db.batch([
    db
      .select({ ...deskColumns, botCheckFault: leads.botCheckFault })
      .from(leads)
      .where(isLead),
    db
      .select(quoteColumns)
      .from(quotes)
      .where(eq(quotes.leadId, leadId))
      .orderBy(desc(quotes.id))
      .limit(quotesShown),
    db
      .select({ events: destinations.events })
      .from(destinations)
      .where(eq(destinations.id, visitorEmailId)),
    db
      .select({ reference: leads.reference, status: leads.status, createdAt: leads.createdAt })
      .from(leads)
      .where(and(eq(leadKeys.email, emailOf(reference)), ne(leads.reference, reference)))
      .orderBy(desc(leads.id))
      .limit(relatedShown + 1),
    leadsWithNumberOf(db, reference, relatedShown),
    db
      .select({ reference: leads.reference })
      .from(leads)
      .where(or(eq(leads.repeatOf, reference), eq(leads.reference, itsOriginal)))
      .limit(20),
    ...readTimeline(db, reference, place),
    db
      .select({
        id,
        type,
        state,
        isBlocked,
        nextAttemptAt,
        messageId: outbox.messageId,
        destination: {
          name: destinations.name,
          kind: destinations.kind,
          isSending: sql`${destinations.state} = 'on' and ${hasAddress(true)}`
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
  const mail = itsDeliveries.find(({ messageId }) =>
    messageId.includes(quoteMailSuffix(row.latestQuote?.number ?? "")),
  );
  return {
    ...deskLead(row),
    quotes: itsQuotes,
    quoteMail: mail
      ? {
          state: mail.state,
          reply: itsAttempts.find(({ deliveryId }) => deliveryId === mail.id)?.reply ?? "",
        }
      : null,
    canEmailQuotes: canEmailQuotes(row.data, visitorEmail),
    sameEmail,
    sameNumber: sameNumber.filter(
      (other) => !sameEmail.some((each) => each.reference === other.reference),
    ),
    botCheckFault: row.botCheckFault,
    sameAnswers: linked.map((other) => other.reference),
    ...timelinePage(row.data, changes, itsNotes, place.size),
    deliveries: itsDeliveries.map((delivery) => ({
      ...delivery,
      attempts: itsAttempts.filter((attempt) => attempt.deliveryId === delivery.id),
    })),
  };
}
