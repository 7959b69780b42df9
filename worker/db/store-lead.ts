import { sql } from "drizzle-orm";
import { day } from "#app/domain/durations.ts";
import { retryingOnce, selectRow, type Database } from "./database.ts";
import { queueEvent } from "./outbox.ts";
import { leads } from "./schema.ts";

type StoredLead = {
  reference: string;
  receiptSecret: string;
  repeat: boolean;
  held: boolean;
  newlyQueued: boolean;
};

/**
 * Stores a lead with its delivery in one round trip, all or nothing. If the same answers came in
 * the last day, that twin stands for this lead, and is released if this one passed the checks.
 */
export async function storeLead(
  db: Database,
  lead: typeof leads.$inferInsert,
): Promise<StoredLead> {
  const now = lead.createdAt;
  const isTwin = sql`${leads.fingerprint} = ${lead.fingerprint} and ${leads.createdAt} > ${now - day}`;
  const release = {
    status: sql`iif(${leads.status} = 'held', 'new', ${leads.status})`,
    heldReason: null,
    botCheckFault: sql`iif(${leads.status} = 'held', ${lead.botCheckFault ?? null}, ${leads.botCheckFault})`,
    data: sql`iif(${leads.status} = 'held', json_set(${leads.data}, '$.botCheck', ${lead.data.botCheck}), ${leads.data})`,
  };

  const [, [stored], queued] = await retryingOnce(() =>
    db.batch([
      db
        .insert(leads)
        .select(
          sql`${selectRow(leads, lead)} where not exists (select 1 from ${leads} where ${isTwin})`,
        ),
      db
        .update(leads)
        .set({ receiptExpiresAt: lead.receiptExpiresAt, ...(lead.status !== "held" && release) })
        .where(isTwin)
        .returning({
          reference: leads.reference,
          receiptSecret: leads.receiptSecret,
          status: leads.status,
        }),
      queueEvent(db, "lead.created", isTwin, now),
      queueEvent(db, "lead.call_requested", isTwin, now),
    ]),
  );
  if (!stored) throw new Error("The batch stored no lead");

  const repeat = stored.reference !== lead.reference;
  const held = stored.status === "held";
  // A retried batch may find the delivery that its own first try queued.
  return { ...stored, repeat, held, newlyQueued: !held && (!repeat || queued.length > 0) };
}
