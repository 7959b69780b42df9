import { and, eq, inArray, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database, Statement } from "#worker/db/database.ts";
import { destinations, outbox } from "#worker/db/schema.ts";
import { logIfChanged } from "#worker/db/team/staff-log.ts";
import { isUndelivered, orderDeliveries, type Queued } from "./outbox.ts";

/** Makes deliveries due, with a fresh seven days. An undelivered one keeps `queuedAt`, so it still counts as stuck. */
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

/** Lets the next attempt start at once. The count of failures is kept until an attempt succeeds. */
function stopWaiting(db: Database, which: SQL | undefined): Statement {
  const pace = sql`json_set(${destinations.pace}, '$.notBefore', 0, '$.lastStartAt', 0, '$.slowDowns', 0, '$.failingSince', ${Date.now()})`;
  return db
    .update(destinations)
    .set({ pace, version: sql`${destinations.version} + 1` })
    .where(which);
}

/** Makes these deliveries due again, oldest first and behind fresh events. The first statement lists them. */
function restartAll(
  db: Database,
  whichDestinations: SQL | undefined,
  which?: SQL,
): [Statement<Queued>, ...Statement[]] {
  const theirIds = db.select({ id: destinations.id }).from(destinations).where(whichDestinations);
  const isTheirs = and(inArray(outbox.destinationId, theirIds), isUndelivered);
  return [
    restart(db, and(isTheirs, which), sql`max(${outbox.queuedAt}, ${Date.now()})`),
    orderDeliveries(db, isTheirs),
    stopWaiting(db, whichDestinations),
  ];
}

/** A parked event that a later one has overtaken could undo it at the receiver, so that waits for staff to replay it. */
export function restartBacklog(db: Database, whichDestinations: SQL): Statement[] {
  const isOvertaken = sql`${outbox.state} = 'parked' and exists (select 1 from outbox later where later.thread = outbox.thread and later.state = 'delivered' and later.destination_id = outbox.destination_id and later.id > outbox.id)`;
  return restartAll(db, whichDestinations, sql`not (${isOvertaken})`);
}

export async function replayUndelivered(db: Database, by: string): Promise<Queued> {
  const [restarting, ...rest] = restartAll(db, undefined);
  const logging = logIfChanged(db, { by, text: "Replayed everything undelivered" });
  return (await db.batch([restarting, logging, ...rest]))[0];
}

function logDelivery(db: Database, by: string, verb: string, id: number): Statement {
  const text = sql`(select ${verb} || ' ' || type || ' ' || thread || ', for “' || name || '”' from outbox join destinations on destinations.id = destination_id where outbox.id = ${id})`;
  return logIfChanged(db, { by, text });
}

/** It goes ahead of any backlog, since someone is watching for it. */
export async function replayDelivery(db: Database, id: number, by: string): Promise<Queued> {
  const its = (column: typeof outbox.thread | typeof outbox.destinationId): SQLWrapper =>
    db.select({ column }).from(outbox).where(eq(outbox.id, id));
  // Only this one and the one that was first can have changed places.
  const firstTwo = sql`(select id from ${outbox} where thread = ${its(outbox.thread)} and state = 'pending' and destination_id = ${its(outbox.destinationId)} order by id limit 2)`;
  const [restarted] = await db.batch([
    restart(db, eq(outbox.id, id), 0),
    logDelivery(db, by, "Replayed", id),
    orderDeliveries(db, or(eq(outbox.id, id), inArray(outbox.id, firstTwo))),
    stopWaiting(db, eq(destinations.id, its(outbox.destinationId))),
  ]);
  return restarted;
}

export async function dismissDelivery(db: Database, id: number, by: string): Promise<number> {
  const [dismissed] = await db.batch([
    db
      .update(outbox)
      .set({ state: "dismissed" })
      .where(and(eq(outbox.id, id), eq(outbox.state, "parked")))
      .returning({ id: outbox.id }),
    logDelivery(db, by, "Dismissed", id),
  ]);
  return dismissed.length;
}
