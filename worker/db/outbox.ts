import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import type { EventType } from "#domain/staff/desk.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { deliveries, leads } from "./schema.ts";

// Written out, not bound, so that SQLite can use the partial index that has this condition.
export const isNotHeld = sql`${leads.status} <> 'held'`;
export const isUndelivered = inArray(deliveries.state, ["pending", "parked"]);

const events = {
  "lead.created": { idSuffix: sql`'_created'`, applies: undefined },
  "lead.call_requested": {
    idSuffix: sql`'_call_' || ${leads.callRevision}`,
    applies: sql`${leads.callRevision} is not null`,
  },
};

/**
 * Queues the event for the lead, unless the lead is held. The id derives from the lead, so the
 * statement can run any number of times and queues at most once.
 */
export function queueEvent(
  db: Database,
  type: Exclude<EventType, "test">,
  whichLead: SQL,
  now: number | SQL,
): Statement<{ id: string }[]> {
  const timestamp = sql`strftime('%Y-%m-%dT%H:%M:%fZ', ${now} / 1000.0, 'unixepoch')`;
  const row = selectRow(deliveries, {
    id: sql`'msg_' || ${leads.reference} || ${events[type].idSuffix}`,
    leadId: leads.id,
    type,
    state: "pending",
    startedAt: now,
    failures: 0,
    nextAttemptAt: 0,
    body: sql`json_object('type', ${type}, 'timestamp', ${timestamp}, 'data', json(${leads.data}))`,
  });
  return db
    .insert(deliveries)
    .select(sql`${row} from ${leads} where ${and(whichLead, isNotHeld, events[type].applies)}`)
    .onConflictDoNothing()
    .returning({ id: deliveries.id });
}

/** Makes deliveries due at once, with a fresh seven days. */
export function restartDeliveries(db: Database, which: SQL, now: number): Statement {
  const nextAttemptAt = sql`min(${deliveries.nextAttemptAt}, ${now})`;
  return db
    .update(deliveries)
    .set({ state: "pending", startedAt: now, failures: 0, nextAttemptAt })
    .where(which);
}

export async function dismissDelivery(db: Database, id: string): Promise<void> {
  await db
    .update(deliveries)
    .set({ state: "dismissed" })
    .where(and(eq(deliveries.id, id), eq(deliveries.state, "parked")));
}
