import { fillPlaceholders, sql, type Query, type SQL, type SQLWrapper } from "drizzle-orm";
import { day } from "#domain/time/durations.ts";
import { retryingOnce, selectRow, type Database } from "./database.ts";
import { queueEvent } from "./outbox.ts";
import { leads } from "./schema.ts";

export type NewLead = Omit<typeof leads.$inferSelect, "id" | "callRevision" | "callDueAt">;

type StoredLead = {
  reference: string;
  receiptSecret: string;
  repeat: boolean;
  held: boolean;
  newlyQueued: boolean;
};

function buildBatch(db: Database, names: string[]): Query[] {
  const given = Object.fromEntries(
    names.map((name) => [name, sql`${sql.placeholder(name)}`]),
  ) as Record<keyof NewLead, SQL>;
  const isTwin = sql`${leads.fingerprint} = ${given.fingerprint} and ${leads.createdAt} > ${given.createdAt} - ${day}`;
  const onRelease = (value: SQL, otherwise: SQLWrapper): SQL =>
    sql`iif(${leads.status} = 'held' and ${given.status} <> 'held', ${value}, ${otherwise})`;

  return [
    db
      .insert(leads)
      .select(
        sql`${selectRow(leads, given)} where not exists (select 1 from ${leads} where ${isTwin})`,
      ),
    db
      .update(leads)
      .set({
        receiptExpiresAt: given.receiptExpiresAt,
        status: onRelease(given.status, leads.status),
        heldReason: onRelease(given.heldReason, leads.heldReason),
        botCheckFault: onRelease(given.botCheckFault, leads.botCheckFault),
        data: onRelease(
          sql`json_set(${leads.data}, '$.botCheck', ${given.data} ->> 'botCheck')`,
          leads.data,
        ),
      })
      .where(isTwin)
      .returning({
        reference: leads.reference,
        receiptSecret: leads.receiptSecret,
        status: leads.status,
      }),
    queueEvent(db, "lead.created", isTwin, given.createdAt),
    queueEvent(db, "lead.call_requested", isTwin, given.createdAt),
  ].map((statement) => statement.toSQL());
}

// Built once: composing the SQL for each lead took longer than validating and describing it.
let batch: Query[] | undefined;

/**
 * Stores a lead with its delivery in one round trip, all or nothing. If the same answers came in
 * the last day, that twin stands for this lead, and is released if this one passed the checks.
 */
export async function storeLead(db: Database, lead: NewLead): Promise<StoredLead> {
  batch ??= buildBatch(db, Object.keys(lead));
  const values = { ...lead, data: JSON.stringify(lead.data) };
  const statements = batch.map((query) =>
    db.$client.prepare(query.sql).bind(...fillPlaceholders(query.params, values)),
  );
  const [, updated, queued] = await retryingOnce(() =>
    db.$client.batch<Record<"reference" | "receipt_secret" | "status", string>>(statements),
  );
  const [stored] = updated?.results ?? [];
  if (!stored) throw new Error("The batch stored no lead");

  const repeat = stored.reference !== lead.reference;
  const held = stored.status === "held";
  // A retried batch may find the delivery that its own first try queued.
  const newlyQueued = !held && (!repeat || Boolean(queued?.results.length));
  return {
    reference: stored.reference,
    receiptSecret: stored.receipt_secret,
    repeat,
    held,
    newlyQueued,
  };
}
