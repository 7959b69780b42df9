import { and, eq, inArray, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database, Statement } from "./database.ts";
import { isUndelivered, orderThreads, type Queued } from "./outbox.ts";
import { destinations, outbox } from "./schema.ts";
/** Makes deliveries due, with a fresh seven days. One that was waiting keeps its age. */
function restart(
  db: Database,
  which: SQL | undefined,
  nextAttemptAt: number | SQL,
): Statement<Queued> {
  const now = Date.now();
  return db
    .update(outbox)
    .set({
      state: "pending",
      startedAt: now,
      failures: 0,
      nextAttemptAt,
      queuedAt: sql`iif(${isUndelivered}, ${outbox.queuedAt}, ${now})`,
    })
    .where(which)
    .returning({ destinationId: outbox.destinationId });
}

/** Lets the next attempt start at once. What is known of an outage stands until an attempt succeeds. */
function stopWaiting(db: Database, which: SQL | undefined): Statement {
  const pace = sql`json_set(${destinations.pace}, '$.notBefore', 0, '$.lastStartAt', 0, '$.slowDowns', 0, '$.failingSince', ${Date.now()})`;
  return db
    .update(destinations)
    .set({ pace, version: sql`${destinations.version} + 1` })
    .where(which);
}

/** Everything undelivered at these destinations becomes their backlog, oldest first. The first statement lists it. */
export function restartBacklog(db: Database, which?: SQL): [Statement<Queued>, ...Statement[]] {
  const isTheirs = and(
    inArray(
      outbox.destinationId,
      db.select({ id: destinations.id }).from(destinations).where(which),
    ),
    isUndelivered,
  );
  return [
    restart(db, isTheirs, sql`max(${outbox.queuedAt}, ${Date.now()})`),
    orderThreads(db, isTheirs),
    stopWaiting(db, which),
  ];
}

export async function replayUndelivered(db: Database): Promise<Queued> {
  return (await db.batch(restartBacklog(db)))[0];
}

/** It goes ahead of any backlog, since someone is watching for it. */
export async function replayDelivery(db: Database, id: number): Promise<Queued> {
  const its = (column: typeof outbox.thread | typeof outbox.destinationId): SQLWrapper =>
    db.select({ column }).from(outbox).where(eq(outbox.id, id));
  const [restarted] = await db.batch([
    restart(db, eq(outbox.id, id), 0),
    orderThreads(db, eq(outbox.thread, its(outbox.thread))),
    stopWaiting(db, eq(destinations.id, its(outbox.destinationId))),
  ]);
  return restarted;
}

export async function dismissDelivery(db: Database, id: number): Promise<number> {
  const dismissed = await db
    .update(outbox)
    .set({ state: "dismissed" })
    .where(and(eq(outbox.id, id), eq(outbox.state, "parked")))
    .returning({ id: outbox.id });
  return dismissed.length;
}
