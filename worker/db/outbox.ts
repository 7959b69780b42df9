import { and, eq, inArray, ne, sql, type SQL } from "drizzle-orm";
import type { EventType } from "#domain/delivery/delivery.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { deliveries, leads } from "./schema.ts";

export const isUndelivered = inArray(deliveries.state, ["pending", "parked"]);

/** `id` is the `webhook-id`, and `body` is sent as it is. */
export type LeadEvent = { id: string; type: EventType; at: number; body: string };

/** Queues the event if `whichLead` matches. An id is queued at most once, so a retry is safe. */
export function queueEvent(
  db: Database,
  { id, type, at, body }: { [Name in keyof LeadEvent]: LeadEvent[Name] | SQL },
  whichLead: SQL | undefined,
): Statement {
  const row = selectRow(deliveries, {
    id,
    leadId: leads.id,
    type,
    state: "pending",
    startedAt: at,
    failures: 0,
    nextAttemptAt: 0,
    body,
  });
  return db
    .insert(deliveries)
    .select(sql`${row} from ${leads} where ${whichLead}`)
    .onConflictDoNothing();
}

export function dropUndeliveredCalls(db: Database, whichLead: SQL | undefined): Statement {
  return db
    .delete(deliveries)
    .where(
      and(
        eq(deliveries.leadId, db.select({ id: leads.id }).from(leads).where(whichLead)),
        eq(deliveries.type, "lead.call_requested"),
        ne(deliveries.state, "delivered"),
      ),
    );
}

/** Makes deliveries due at once, with a fresh seven days. One that was waiting keeps its age. */
export function restartDeliveries(db: Database, which: SQL): Statement<{ id: string }[]> {
  const now = Date.now();
  return db
    .update(deliveries)
    .set({
      state: "pending",
      startedAt: now,
      failures: 0,
      nextAttemptAt: sql`min(${deliveries.nextAttemptAt}, ${now})`,
      waitingSince: sql`iif(${isUndelivered}, coalesce(${deliveries.waitingSince}, ${deliveries.startedAt}), null)`,
    })
    .where(which)
    .returning({ id: deliveries.id });
}

export async function replayDelivery(db: Database, id: string): Promise<number> {
  return (await restartDeliveries(db, eq(deliveries.id, id))).length;
}

export async function replayUndelivered(db: Database): Promise<number> {
  return (await restartDeliveries(db, isUndelivered)).length;
}

export async function dismissDelivery(db: Database, id: string): Promise<number> {
  const dismissed = await db
    .update(deliveries)
    .set({ state: "dismissed" })
    .where(and(eq(deliveries.id, id), eq(deliveries.state, "parked")))
    .returning({ id: deliveries.id });
  return dismissed.length;
}
