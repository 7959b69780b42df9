import { and, desc, eq, getTableColumns, notExists, sql } from "drizzle-orm";
import type { RecentAttempt } from "#domain/delivery/delivery.ts";
import { maxDestinations } from "#domain/delivery/destination.ts";
import { runBatch, selectRow, type Database, type Statement } from "#worker/db/database.ts";
import {
  attempts,
  destinations,
  outbox,
  type DestinationRow,
  type OutboxRow,
} from "#worker/db/schema.ts";
import { logIfChanged, type LogEntry } from "#worker/db/team/staff-log.ts";
import { isEmail, isUndelivered, type Queued } from "./outbox.ts";
import { restartBacklog } from "./replay.ts";

export type DestinationEdit = Partial<Omit<DestinationRow, "id" | "kind" | "version" | "pace">>;

const isWebhook = eq(destinations.kind, "webhook");

export function findDestination(db: Database, id: number): Promise<DestinationRow | undefined> {
  return db.select().from(destinations).where(eq(destinations.id, id)).get();
}

export function findWebhook(db: Database, id: number): Promise<DestinationRow | undefined> {
  return db
    .select()
    .from(destinations)
    .where(and(eq(destinations.id, id), isWebhook))
    .get();
}

/** Gives no id if there is no room for another, or the same one has been added already. */
export async function insertDestination(
  db: Database,
  row: typeof destinations.$inferInsert,
  entry: LogEntry,
): Promise<number | undefined> {
  const hasRoom = sql`(select count(*) from ${destinations} where ${isWebhook}) < ${maxDestinations}`;
  const twin = db
    .select({ id: destinations.id })
    .from(destinations)
    .where(sql`url = ${row.url} and name = ${row.name}`);
  const [[added]] = await db.batch([
    db
      .insert(destinations)
      .select(sql`${selectRow(destinations, row)} where ${hasRoom} and ${notExists(twin)}`)
      .returning({ id: destinations.id }),
    logIfChanged(db, entry),
  ]);
  return added?.id;
}

/** With `restarts`, its undelivered events are tried again, since the edit may have mended their fault. */
export async function editDestination(
  db: Database,
  id: number,
  edit: DestinationEdit,
  restarts: boolean,
  entry: LogEntry,
): Promise<void> {
  const isIt = eq(destinations.id, id);
  const dismissAll = db
    .update(outbox)
    .set({ state: "dismissed" })
    .where(and(eq(outbox.destinationId, id), isUndelivered));
  await runBatch(db, [
    db.update(destinations).set(edit).where(isIt),
    logIfChanged(db, entry),
    ...(edit.state === "unused" ? [dismissAll] : []),
    ...(restarts ? restartBacklog(db, isIt) : []),
  ]);
}

/** Its deliveries and their attempts go with it, by cascade. */
export async function deleteDestination(db: Database, id: number, entry: LogEntry): Promise<void> {
  await db.batch([db.delete(destinations).where(eq(destinations.id, id)), logIfChanged(db, entry)]);
}

export async function destinationsWithWork(db: Database): Promise<Queued> {
  return db
    .select({ destinationId: destinations.id })
    .from(destinations)
    .where(
      sql`state = 'on' and exists (select 1 from ${outbox} where destination_id = destinations.id and state = 'pending')`,
    );
}

export async function findDelivery(
  db: Database,
  id: number,
): Promise<{ outbox: OutboxRow; destinations: DestinationRow } | undefined> {
  return db
    .select()
    .from(outbox)
    .innerJoin(destinations, eq(destinations.id, outbox.destinationId))
    .where(eq(outbox.id, id))
    .get();
}

const recentShown = 8;

/** Each destination's latest attempts, newest first. */
export async function recentAttempts(db: Database, ids: number[]): Promise<RecentAttempt[][]> {
  const { destinationId: _, ...columns } = getTableColumns(attempts);
  const latestOf = (id: number): Statement<RecentAttempt[]> =>
    db
      .select({
        ...columns,
        type: outbox.type,
        reference: sql<string | null>`iif(${outbox.leadId} is null, null, ${outbox.thread})`.as(
          "reference",
        ),
      })
      .from(attempts)
      .innerJoin(outbox, eq(outbox.id, attempts.deliveryId))
      .where(eq(attempts.destinationId, id))
      .orderBy(desc(attempts.id))
      .limit(recentShown);
  return runBatch(db, ids.map(latestOf));
}

export async function saveEmailOrigin(db: Database, origin: string): Promise<void> {
  await db.update(destinations).set({ savedFromOrigin: origin }).where(isEmail);
}
