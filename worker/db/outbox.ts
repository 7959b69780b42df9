import { and, eq, exists, inArray, ne, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { LeadEventType, QueuedType } from "#domain/delivery/delivery.ts";
import { staffEmailId } from "#domain/delivery/destination.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { destinations, leads, outbox } from "./schema.ts";

// Written out, not bound, so that SQLite can use the partial index that has this condition.
export const isSendable = sql`${outbox.state} = 'pending' and ${outbox.isBlocked} = 0`;
export const isUndelivered = inArray(outbox.state, ["pending", "parked"]);

/** `id` is the `webhook-id`, and `body` is sent as it is. */
export type LeadEvent = {
  id: string;
  type: QueuedType;
  at: number;
  body: string;
  /** A destination that asks for this other event gets that one in its place. */
  unless: LeadEventType | null;
  /** Whether the settings let staff e-mail be sent. */
  isEmailed: boolean;
};

export type Queued = { destinationId: number }[];

const asksFor = (type: string | null | SQL): SQL =>
  sql`exists (select 1 from json_each(${destinations.events}) where value = ${type})`;

/**
 * Queues the event for each destination that asks for it, if `whichLead` matches. An id is queued
 * at most once, so a retry is safe. Follow it with `orderThreads` unless the lead is new.
 */
export function queueEvent(
  db: Database,
  { id, type, at, body, unless, isEmailed }: { [Name in keyof LeadEvent]: LeadEvent[Name] | SQL },
  whichLead: SQL | undefined,
): Statement<Queued> {
  const row = selectRow(outbox, {
    destinationId: destinations.id,
    // The news of a deletion must outlive the lead.
    leadId: type === "lead.deleted" ? null : leads.id,
    thread: leads.reference,
    messageId: id,
    type,
    state: "pending",
    queuedAt: at,
    startedAt: at,
    body,
  });
  const isWanted = sql`${destinations.state} <> 'unused' and (${destinations.kind} = 'webhook' or ${isEmailed}) and ${asksFor(type)} and not ${asksFor(unless)}`;
  return db
    .insert(outbox)
    .select(
      sql`${row} from ${leads} cross join ${destinations} where ${whichLead} and not ${leads.isSample} and ${isWanted}`,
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
export function orderThreads(db: Database, which: SQL | undefined): Statement {
  const earlier = alias(outbox, "earlier");
  // A unary plus stops SQLite from using an index for that column, so it uses the index of threads.
  const hasEarlier = exists(
    db
      .select({ id: earlier.id })
      .from(earlier)
      .where(
        sql`${earlier.thread} = ${outbox.thread} and +${earlier.destinationId} = ${outbox.destinationId} and +${earlier.state} = 'pending' and +${earlier.id} < ${outbox.id}`,
      ),
  );
  return db
    .update(outbox)
    .set({ isBlocked: hasEarlier })
    .where(and(which, sql`+${outbox.state} = 'pending'`, ne(outbox.isBlocked, hasEarlier)));
}

/** A fresh event must wait for its lead's earlier ones, so those go ahead of the backlog with it. */
export function freshenThread(db: Database, thread: string): Statement {
  return db
    .update(outbox)
    .set({ nextAttemptAt: 0 })
    .where(
      and(eq(outbox.thread, thread), sql`+${outbox.state} = 'pending'`, eq(outbox.failures, 0)),
    );
}

export function dropUndeliveredCalls(db: Database, whichLead: SQL | undefined): Statement {
  return db
    .delete(outbox)
    .where(
      and(
        eq(outbox.leadId, db.select({ id: leads.id }).from(leads).where(whichLead)),
        eq(outbox.type, "lead.call_requested"),
        ne(outbox.state, "delivered"),
      ),
    );
}
