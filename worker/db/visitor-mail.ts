import { and, eq, gt, lte, sql } from "drizzle-orm";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { day } from "#domain/time/durations.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import type { OwnLead } from "./receipts.ts";
import { confirmations, requestLinks } from "./sale-tables.ts";
import { destinations, leads, outbox, type DestinationRow, type OutboxRow } from "./schema.ts";

export function insertVisitorEmail(db: Database, events: DestinationRow["events"]): Statement {
  return db
    .insert(destinations)
    .values({
      id: visitorEmailId,
      kind: "email",
      name: "E-mail to visitors",
      state: "on",
      signingSecret: "",
      events,
    })
    .onConflictDoNothing();
}

export function canEmailQuotes(
  lead: LeadData,
  visitorEmail: Pick<DestinationRow, "events"> | undefined,
): boolean {
  return Boolean(lead.email && visitorEmail?.events.includes("quote.emailed"));
}

export const confirmationLimits = { forOneLead: 3, toOneAddress: 3, inAll: 200 };

/** Counts a confirmation against the last day's limits, and gives whether it may go. A retry is not counted again. */
export async function claimConfirmation(
  db: Database,
  mailbox: string,
  messageId: string,
): Promise<boolean> {
  const now = Date.now();
  const isTheirs = eq(confirmations.mailbox, mailbox);
  const hasRoom = sql`(select count(*) from ${confirmations}) < ${confirmationLimits.inAll} and (select count(*) from ${confirmations} where ${isTheirs}) < ${confirmationLimits.toOneAddress}`;
  const [, , claimed] = await db.batch([
    db.delete(confirmations).where(lte(confirmations.at, now - day)),
    db
      .insert(confirmations)
      .select(sql`${selectRow(confirmations, { mailbox, messageId, at: now })} where ${hasRoom}`)
      .onConflictDoNothing(),
    db
      .update(confirmations)
      .set({ at: now })
      .where(and(isTheirs, eq(confirmations.messageId, messageId)))
      .returning({ at: confirmations.at }),
  ]);
  return claimed.length > 0;
}

export async function insertRequestLink(
  db: Database,
  link: typeof requestLinks.$inferInsert,
): Promise<void> {
  await db.insert(requestLinks).values(link);
}

/** A link opens its lead only while the lead has the address that the link was sent to. */
export async function findByRequestLink(db: Database, hash: string): Promise<OwnLead | undefined> {
  const found = await db
    .select({ data: leads.data, callRevision: leads.callRevision, sentTo: requestLinks.email })
    .from(requestLinks)
    .innerJoin(leads, eq(leads.id, requestLinks.leadId))
    .where(and(eq(requestLinks.hash, hash), gt(requestLinks.expiresAt, Date.now())))
    .get();
  if (!found) return undefined;
  const { sentTo, ...lead } = found;
  return sentTo.toLowerCase() === lead.data.email.toLowerCase() ? lead : undefined;
}

/** An e-mail to a visitor is worded as it is sent. Its delivery then keeps those words, for an owner to read. */
export async function keepWording(
  db: Database,
  { thread, messageId }: Pick<OutboxRow, "thread" | "messageId">,
  body: string,
): Promise<void> {
  await db
    .update(outbox)
    .set({ body })
    .where(
      and(
        eq(outbox.thread, thread),
        eq(outbox.destinationId, visitorEmailId),
        eq(outbox.messageId, messageId),
      ),
    );
}
