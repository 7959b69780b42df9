import { and, eq, sql } from "drizzle-orm";
import type { Attempt } from "#domain/delivery/delivery.ts";
import { runBatch, selectRow, type Database, type Statement } from "./database.ts";
import type { Endpoint } from "./endpoint.ts";
import { attempts, deliveries, endpoint } from "./schema.ts";

export type QueuedDelivery = typeof deliveries.$inferSelect;

export type Outcome = {
  delivery: QueuedDelivery;
  attempt: Attempt;
  /** When to try again, or the state that it rests in. */
  next: number | "delivered" | "parked";
  pausesEndpoint: boolean;
};

export async function readQueueHead(
  db: Database,
  limit: number,
): Promise<{ target: Endpoint | undefined; head: QueuedDelivery[] }> {
  const [[target], head] = await db.batch([
    db.select().from(endpoint),
    db
      .select()
      .from(deliveries)
      .where(eq(deliveries.state, "pending"))
      .orderBy(deliveries.nextAttemptAt)
      .limit(limit),
  ]);
  return { target, head };
}

// Staff may have deleted the lead, replayed the delivery or saved another URL while the attempt
// was under way. Each statement's condition lets their action stand.
function statementsFor(db: Database, target: Endpoint, outcome: Outcome): Statement[] {
  const { delivery, attempt, next, pausesEndpoint } = outcome;
  const isDelivery = eq(deliveries.id, delivery.id);
  const row = selectRow(attempts, { deliveryId: deliveries.id, ...attempt });
  const record = db.insert(attempts).select(sql`${row} from ${deliveries} where ${isDelivery}`);
  if (next === "delivered")
    return [record, db.update(deliveries).set({ state: next }).where(isDelivery)];

  const reschedule = db
    .update(deliveries)
    .set({
      failures: delivery.failures + 1,
      ...(next === "parked" ? { state: next } : { nextAttemptAt: next }),
    })
    .where(and(isDelivery, eq(deliveries.startedAt, delivery.startedAt)));
  const pause = db
    .update(endpoint)
    .set({ paused: true })
    .where(sql`${endpoint.changedAt} = ${target.changedAt}`);
  return pausesEndpoint ? [record, reschedule, pause] : [record, reschedule];
}

export async function recordOutcomes(
  db: Database,
  target: Endpoint,
  outcomes: Outcome[],
): Promise<void> {
  await runBatch(
    db,
    outcomes.flatMap((outcome) => statementsFor(db, target, outcome)),
  );
}
