import { and, eq, gt, lte, sql, type SQL } from "drizzle-orm";
import { confirmationLimits, visitorEmailId } from "#domain/delivery/destination.ts";
import type { Lead } from "#domain/lead/lead.ts";
import { day } from "#domain/time/durations.ts";
import { countUpTo, selectRow, type Database } from "#worker/db/database.ts";
import { ownColumns, type OwnLead } from "#worker/db/leads/receipts.ts";
import { leads, outbox, type DestinationRow, type OutboxRow } from "#worker/db/schema.ts";
import { confirmations, requestLinks } from "#worker/db/tables/sales.ts";
import { hashOf } from "#worker/secrets.ts";

export function canEmailQuotes(
  lead: Lead,
  visitorEmail: Pick<DestinationRow, "events"> | undefined,
): boolean {
  return Boolean(lead.email && visitorEmail?.events.includes("quote.emailed"));
}

/** Tags after "+", and dots, reach the same mailbox at many providers, so they count as one address. */
function mailboxOf(email: string): Promise<string> {
  const [name = "", domain = ""] = email.toLowerCase().split("@");
  return hashOf(
    `${name.replace(/\+.*/, "").replaceAll(".", "")}@${domain.replace("googlemail.com", "gmail.com")}`,
  );
}

export const areConfirmationsUsedUp = (): SQL<number> =>
  sql`${countUpTo(confirmations, gt(confirmations.at, Date.now() - day), confirmationLimits.inAll)} = ${confirmationLimits.inAll}`;

/** A lead's links say which addresses it has been confirmed to. */
const linksOf = ({ reference }: Lead): SQL =>
  sql`${requestLinks} where lead_id = (select id from ${leads} where reference = ${reference})`;

const hasLinkFor = (lead: Lead, condition: SQL = sql`true`): SQL =>
  sql`exists (select 1 from ${linksOf(lead)} and lower(email) = lower(${lead.email}) and ${condition})`;

/** A correction has no bot check of its own, so without a limit one lead could write to address after address. */
function hasRoom(lead: Lead, mailbox: string): SQL {
  const { forOneLead, toOneAddress } = confirmationLimits;
  const otherAddresses = sql`(select count(distinct lower(email)) from ${linksOf(lead)} and lower(email) <> lower(${lead.email}))`;
  const toMailbox = and(eq(confirmations.mailbox, mailbox), gt(confirmations.at, Date.now() - day));
  return sql`(${otherAddresses} < ${forOneLead} and ${countUpTo(confirmations, toMailbox, toOneAddress)} < ${toOneAddress} and not ${areConfirmationsUsedUp()})`;
}

/**
 * Counts a confirmation against the limits and stores its link, unless this address has had one for this lead
 * or a limit is reached. A retry is not counted again.
 */
export async function claimConfirmation(
  db: Database,
  { id: leadId, data }: { id: number; data: Lead },
  link: Pick<typeof requestLinks.$inferInsert, "hash" | "expiresAt"> & { messageId: string },
): Promise<"claimed" | "confirmed already" | "over a limit"> {
  const { messageId } = link;
  const [mailbox, at] = [await mailboxOf(data.email), Date.now()];
  const isConfirmed = hasLinkFor(data, sql`message_id <> ${messageId}`);
  const isIt = and(eq(confirmations.mailbox, mailbox), eq(confirmations.messageId, messageId));
  const [[earlier], , , , stored] = await db.batch([
    db.select({ isConfirmed: isConfirmed.as("is_confirmed") }).from(sql`(select 1)`),
    db.delete(confirmations).where(lte(confirmations.at, at - day)),
    db
      .insert(confirmations)
      .select(
        sql`${selectRow(confirmations, { mailbox, messageId, at })} where not ${isConfirmed} and ${hasRoom(data, mailbox)}`,
      )
      .onConflictDoNothing(),
    db.update(confirmations).set({ at }).where(isIt),
    db
      .insert(requestLinks)
      .select(
        sql`${selectRow(requestLinks, { ...link, leadId, email: data.email })} from ${confirmations} where ${isIt}`,
      )
      .returning({ hash: requestLinks.hash }),
  ]);
  if (stored.length > 0) return "claimed";
  return earlier?.isConfirmed ? "confirmed already" : "over a limit";
}

/** Whether a limit has kept, or is about to keep, a confirmation from going to the lead's present address. */
export async function isUnconfirmed(db: Database, lead: Lead): Promise<boolean> {
  const hasDelivery = (state: OutboxRow["state"]): SQL =>
    sql`exists (select 1 from ${outbox} where thread = ${lead.reference} and state = ${state} and destination_id = ${visitorEmailId})`;
  const isStopped = sql`iif(${hasDelivery("pending")}, not ${hasRoom(lead, await mailboxOf(lead.email))}, ${hasDelivery("dismissed")})`;
  const { is } = await db.get<{ is: number }>(
    sql`select not ${hasLinkFor(lead)} and ${isStopped} as "is"`,
  );
  return is === 1;
}

/** A link opens its lead only while the lead has the address that the link was sent to. */
export async function findByRequestLink(db: Database, hash: string): Promise<OwnLead | undefined> {
  const found = await db
    .select({ ...ownColumns, sentTo: requestLinks.email })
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
