import { and, desc, eq, gt, lte, notInArray, sql } from "drizzle-orm";
import type { Attempt, DeliveryState } from "#domain/delivery/delivery.ts";
import { runBatch, selectRow, type Database, type Statement } from "#worker/db/database.ts";
import {
  attempts,
  destinations,
  outbox,
  type DestinationRow,
  type OutboxRow,
} from "#worker/db/schema.ts";
import { advanceThread, isSendable, queueNotice, type Notice } from "./outbox.ts";

/** What became of one delivery's turn. */
export type Outcome = {
  delivery: OutboxRow;
  /** The destination's version when the turn began. */
  version: number;
  /** Missing if nothing was sent. */
  attempt?: Attempt;
  /** Its final state, the time of its next try, or `in-turn` to keep its place in the queue. */
  next: Exclude<DeliveryState, "pending"> | number | "in-turn";
  /** How long the receiver asked all deliveries to wait. */
  requestedWait?: number;
  notices?: Notice[];
};

export type QueueHead = {
  destination: DestinationRow | undefined;
  /** Never tried, newest first. */
  fresh: OutboxRow[];
  /** The rest, soonest due first. */
  backlog: OutboxRow[];
};

export type Settlement = {
  outcomes: Outcome[];
  /** The destination, with the pace and state that follow from the outcomes. */
  destination: Pick<DestinationRow, "id" | "version" | "pace" | "state">;
  /** Whether the receiver is back after an outage, so that no retry need wait. */
  hasRecovered: boolean;
};

export const headLength = 6;
const attemptsKept = 50;

// Staff may have deleted the lead or replayed the delivery while the attempt was under way. Each
// statement's condition lets their action stand.
function statementsFor(
  db: Database,
  { delivery, attempt, next, notices = [] }: Outcome,
): Statement[] {
  const { thread, destinationId, messageId, startedAt, failures } = delivery;
  const isIt = and(
    eq(outbox.thread, thread),
    eq(outbox.destinationId, destinationId),
    eq(outbox.messageId, messageId),
  );
  const isAsItWasRead = and(isIt, eq(outbox.startedAt, startedAt), eq(outbox.state, "pending"));
  const statements = notices.map((notice) => queueNotice(db, notice));

  if (attempt) {
    const row = selectRow(attempts, { deliveryId: outbox.id, destinationId, ...attempt });
    statements.push(db.insert(attempts).select(sql`${row} from ${outbox} where ${isIt}`));
  }
  if (attempt && !attempt.wasAccepted) {
    const isIts = eq(attempts.deliveryId, delivery.id);
    const oldest = db
      .select({ id: attempts.id })
      .from(attempts)
      .where(isIts)
      .orderBy(desc(attempts.id))
      .limit(1)
      .offset(attemptsKept);
    statements.push(db.delete(attempts).where(and(isIts, lte(attempts.id, oldest))));
  }
  if (typeof next === "number") {
    statements.push(
      db
        .update(outbox)
        .set({ failures: failures + 1, nextAttemptAt: next })
        .where(isAsItWasRead),
    );
  } else if (next !== "in-turn") {
    statements.push(
      db
        .update(outbox)
        .set({ state: next })
        .where(next === "parked" ? isAsItWasRead : isIt),
      advanceThread(db, thread, destinationId),
    );
  }
  return statements;
}

function settle(db: Database, { outcomes, destination, hasRecovered }: Settlement): Statement[] {
  const { id, version, pace, state } = destination;
  const now = Date.now();
  const isWaitingToRetry = and(
    eq(outbox.destinationId, id),
    isSendable,
    gt(outbox.nextAttemptAt, now),
    gt(outbox.failures, 0),
  );
  return [
    ...outcomes.flatMap((outcome) => statementsFor(db, outcome)),
    db
      .update(destinations)
      .set({ pace, ...(state === "gone" && { state }) })
      .where(and(eq(destinations.id, id), eq(destinations.version, version))),
    ...(hasRecovered
      ? [db.update(outbox).set({ nextAttemptAt: now }).where(isWaitingToRetry)]
      : []),
  ];
}

/** In one round trip: records what has happened, then reads what is next, leaving out threads that are being sent. */
export async function settleAndRead(
  db: Database,
  id: number,
  settlement: Settlement | null,
  busyThreads: string[],
): Promise<QueueHead> {
  const isFree = and(
    eq(outbox.destinationId, id),
    isSendable,
    notInArray(outbox.thread, busyThreads),
  );
  const results = await runBatch<unknown>(db, [
    ...(settlement ? settle(db, settlement) : []),
    db.select().from(destinations).where(eq(destinations.id, id)),
    db
      .select()
      .from(outbox)
      .where(and(isFree, eq(outbox.nextAttemptAt, 0)))
      .orderBy(desc(outbox.id))
      .limit(headLength),
    db
      .select()
      .from(outbox)
      .where(and(isFree, gt(outbox.nextAttemptAt, 0)))
      .orderBy(outbox.nextAttemptAt, outbox.id)
      .limit(headLength),
  ]);
  const [[destination], fresh, backlog] = results.slice(-3) as [
    DestinationRow[],
    OutboxRow[],
    OutboxRow[],
  ];
  return { destination, fresh, backlog };
}
