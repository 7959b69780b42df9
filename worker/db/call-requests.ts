import { and, eq, gt, ne, sql } from "drizzle-orm";
import type { LeadData } from "#domain/lead/record.ts";
import type { Database } from "./database.ts";
import { queueEvent } from "./outbox.ts";
import { deliveries, leads } from "./schema.ts";
import { searchTextOf } from "./search.ts";

export async function findByReceipt(
  db: Database,
  reference: string,
  secret: string,
): Promise<LeadData | undefined> {
  const row = await db
    .select({ data: leads.data })
    .from(leads)
    .where(
      and(
        eq(leads.reference, reference),
        eq(leads.receiptSecret, secret),
        gt(leads.receiptExpiresAt, Date.now()),
      ),
    )
    .get();
  return row?.data;
}

/** Replaces an earlier request that has not been delivered. False if the lead is held. */
export async function saveCallRequest(
  db: Database,
  data: LeadData,
  callDueAt: number,
): Promise<boolean> {
  const isLead = eq(leads.reference, data.reference);
  const isItsDelivery = eq(
    deliveries.leadId,
    db.select({ id: leads.id }).from(leads).where(isLead),
  );
  const callRevision = sql`coalesce(${leads.callRevision}, 0) + 1`;
  const [, , queued] = await db.batch([
    db
      .update(leads)
      .set({ data, callDueAt, callRevision, searchText: searchTextOf(data) })
      .where(isLead),
    db
      .delete(deliveries)
      .where(
        and(
          isItsDelivery,
          eq(deliveries.type, "lead.call_requested"),
          ne(deliveries.state, "delivered"),
        ),
      ),
    queueEvent(db, "lead.call_requested", isLead, Date.now()),
  ]);
  return queued.length > 0;
}
