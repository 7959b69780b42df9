import { and, eq, inArray, ne, sql, type SQL } from "drizzle-orm";
import type { PlannedEvent } from "#domain/changes/events.ts";
import { staffEmailId } from "#domain/delivery/destination.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { destinations, leads, outbox } from "./schema.ts";

// Written out, not bound, so that SQLite can use the partial index that has this condition.
export const isSendable = sql`${outbox.state} = 'pending' and ${outbox.isBlocked} = 0`;
export const isUndelivered = inArray(outbox.state, ["pending", "parked"]);

/** `isEmailed` is whether the settings let staff e-mail be sent. */
export type LeadEvent = PlannedEvent & { isEmailed: boolean };

export type Queued = { destinationId: number }[];

const asksFor = (type: string | null | SQL): SQL =>
  sql`exists (select 1 from json_each(${destinations.events}) where value = ${type})`;

// A thread's first pending message at a destination is free, and the rest are blocked. Each question
// about a thread is one step into `outbox_by_turn`, so that it costs the same however long the thread is.

/** For a query that joins a lead with a destination. */
const hasMessage = (condition: SQL): SQL =>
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
  // The news of a deletion outlives the lead, and the messages that it would have waited for.
  const isDeletion = type === "lead.deleted";
  const row = selectRow(outbox, {
    destinationId: destinations.id,
    leadId: isDeletion ? null : leads.id,
    thread: leads.reference,
    messageId: id,
    type,
    state: "pending",
    isBlocked: !isDeletion && hasMessage(sql`state = 'pending'`),
    queuedAt: at,
    startedAt: at,
    body,
  });
  const mayHear = isForThoseTold
    ? sql`(not (${isForThoseTold}) or ${hasMessage(sql`true`)})`
    : sql`true`;
  const isWanted = sql`${destinations.state} <> 'unused' and (${destinations.kind} = 'webhook' or ${isEmailed}) and ${asksFor(type)} and not ${asksFor(unless)}`;
  return db
    .insert(outbox)
    .select(
      sql`${row} from ${leads} cross join ${destinations} where ${whichLead} and not ${leads.isSample} and ${isWanted} and ${mayHear}`,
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

/** Blocks each of these pending messages that has an earlier one pending, and frees the rest. */
export function orderMessages(db: Database, which: SQL | undefined): Statement {
  const hasEarlier = sql`exists (select 1 from outbox earlier where earlier.thread = outbox.thread and earlier.state = 'pending' and earlier.destination_id = outbox.destination_id and earlier.id < outbox.id)`;
  return db
    .update(outbox)
    .set({ isBlocked: hasEarlier })
    .where(and(which, sql`+${outbox.state} = 'pending'`, ne(outbox.isBlocked, hasEarlier)));
}

/**
 * Frees the thread's first pending message, at one destination or at each. A fresh event must wait for its
 * lead's earlier ones, so while the last is fresh, the first goes ahead of the backlog too.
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
