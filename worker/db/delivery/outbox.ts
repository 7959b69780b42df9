import { and, eq, inArray, ne, sql, type SQL } from "drizzle-orm";
import type { PlannedEvent } from "#domain/changes/events.ts";
import { staffEmailId } from "#domain/delivery/destination.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { destinations, leads, outbox } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";

// Written out, not bound, so that SQLite can use the partial index that has this condition.
export const isSendable = sql`${outbox.state} = 'pending' and ${outbox.isBlocked} = 0`;
export const isUndelivered = inArray(outbox.state, ["pending", "parked"]);

export const isEmail = sql`${destinations.kind} = 'email'`;

/** Whether a destination has somewhere to send. E-mail has its addresses from the settings. */
export const hasAddress = (isEmailOn: boolean): SQL =>
  sql`(${destinations.url} is not null or (${isEmail} and ${isEmailOn}))`;

/** `isEmailed` is whether the settings let staff e-mail be sent. */
export type LeadEvent = PlannedEvent & { isEmailed: boolean };

export const withEmailFlag = (env: Env, event: PlannedEvent): LeadEvent => ({
  ...event,
  isEmailed: readSettings(env).isEmailOn,
});

export type Queued = { destinationId: number }[];

const asksFor = (type: string | null | SQL): SQL =>
  sql`exists (select 1 from json_each(${destinations.events}) where value = ${type})`;

// A thread is one lead's deliveries, which must reach each destination in order. So only the first that is
// pending may be sent, and the rest are marked as blocked. Each query below is one lookup in the index
// `outbox_by_turn`, so that it costs the same however long the thread is.

/** For a query that joins a lead with a destination. */
const hasDelivery = (condition: SQL): SQL =>
  sql`exists (select 1 from ${outbox} where thread = ${leads.reference} and destination_id = ${destinations.id} and ${condition})`;

/**
 * Queues the event for each destination that asks for it, if `whichLead` matches. An id is queued
 * at most once, so a retry is safe. Follow it with `advanceThread` unless the lead is new.
 */
export function queueEvent(
  db: Database,
  event: { [Name in keyof LeadEvent]: LeadEvent[Name] | SQL },
  whichLead: SQL | undefined,
): Statement<Queued> {
  const { id, type, at, body, unless, isEmailed, isForThoseTold } = event;
  // The news of a deletion outlives the lead, and the deliveries that it would have waited for.
  const isDeletion = type === "lead.deleted";
  const row = selectRow(outbox, {
    destinationId: destinations.id,
    leadId: isDeletion ? null : leads.id,
    thread: leads.reference,
    messageId: id,
    type,
    state: "pending",
    isBlocked: !isDeletion && hasDelivery(sql`state = 'pending'`),
    queuedAt: at,
    startedAt: at,
    body,
  });
  const hasHadEarlier = isForThoseTold
    ? sql`(not (${isForThoseTold}) or ${hasDelivery(sql`true`)})`
    : sql`true`;
  const isWanted = sql`${destinations.state} <> 'unused' and (not (${isEmail}) or ${isEmailed}) and ${asksFor(type)} and not ${asksFor(unless)}`;
  return db
    .insert(outbox)
    .select(
      sql`${row} from ${leads} cross join ${destinations} where ${whichLead} and not ${leads.isSample} and ${isWanted} and ${hasHadEarlier}`,
    )
    .onConflictDoNothing()
    .returning({ destinationId: outbox.destinationId });
}

export type Notice = { id: string; subject: string; text: string; at: number };

/** Queues an e-mail to staff for its time. Queued again under its id before it is sent, it takes the new words. */
export function queueNotice(db: Database, { id, at, ...words }: Notice): Statement {
  const body = JSON.stringify({ type: "notice", ...words });
  return db
    .insert(outbox)
    .values({
      destinationId: staffEmailId,
      thread: id,
      messageId: id,
      type: "notice",
      state: "pending",
      queuedAt: at,
      startedAt: at,
      nextAttemptAt: at,
      body,
    })
    .onConflictDoUpdate({
      target: [outbox.thread, outbox.destinationId, outbox.messageId],
      set: { body },
      setWhere: eq(outbox.state, "pending"),
    });
}

/** Blocks each of these pending deliveries that has an earlier one pending, and unblocks the rest. */
export function orderDeliveries(db: Database, which: SQL | undefined): Statement {
  const hasEarlier = sql`exists (select 1 from outbox earlier where earlier.thread = outbox.thread and earlier.state = 'pending' and earlier.destination_id = outbox.destination_id and earlier.id < outbox.id)`;
  return db
    .update(outbox)
    .set({ isBlocked: hasEarlier })
    .where(and(which, sql`+${outbox.state} = 'pending'`, ne(outbox.isBlocked, hasEarlier)));
}

/**
 * Unblocks the thread's first pending delivery, at one destination or at each. Fresh events (not yet tried) go
 * ahead of a backlog, but must wait for their own thread. So if the last is fresh, the first goes ahead too.
 */
export function advanceThread(db: Database, thread: string, destinationId?: number): Statement {
  const isPendingAt = (destination: SQL): SQL =>
    sql`waiting.thread = ${thread} and waiting.state = 'pending' and waiting.destination_id = ${destination}`;
  const firsts = db
    .select({
      id: sql`(select min(waiting.id) from outbox waiting where ${isPendingAt(sql`destinations.id`)})`,
    })
    .from(destinations)
    .where(destinationId === undefined ? undefined : eq(destinations.id, destinationId));
  const lastIsFresh = sql`(select waiting.next_attempt_at = 0 from outbox waiting where ${isPendingAt(sql`outbox.destination_id`)} order by waiting.id desc limit 1)`;
  const nextAttemptAt = sql`iif(${outbox.failures} = 0 and ${lastIsFresh}, 0, ${outbox.nextAttemptAt})`;
  return db
    .update(outbox)
    .set({ isBlocked: false, nextAttemptAt })
    .where(
      and(
        inArray(outbox.id, firsts),
        sql`(${outbox.isBlocked} or ${outbox.nextAttemptAt} <> ${nextAttemptAt})`,
      ),
    );
}

/** Drops what has not been delivered of a lead's events, or of just the one with this id. */
export function dropUndelivered(
  db: Database,
  whichLead: SQL | undefined,
  messageId?: string,
): Statement {
  const thread = db.select({ reference: leads.reference }).from(leads).where(whichLead);
  const isIt = messageId
    ? and(eq(outbox.messageId, messageId), sql`+${outbox.state} <> 'delivered'`)
    : isUndelivered;
  return db
    .delete(outbox)
    .where(
      and(
        eq(outbox.thread, thread),
        inArray(outbox.destinationId, db.select({ id: destinations.id }).from(destinations)),
        isIt,
      ),
    );
}
