import { and, eq } from "drizzle-orm";
import type { Happening } from "#domain/staff/timeline.ts";
import { runBatch, type Database, type Statement } from "./database.ts";
import {
  dropUndeliveredCalls,
  freshenThread,
  orderThreads,
  queueEvent,
  type LeadEvent,
  type Queued,
} from "./outbox.ts";
import { unassignFromLeavers } from "./people.ts";
import { leads, outbox, type LeadRow } from "./schema.ts";
import { searchTextOf } from "./search.ts";
import { addToTimeline } from "./timeline.ts";
export type LeadChange = {
  set: Partial<Omit<LeadRow, "id" | "reference" | "version" | "searchText" | "undelivered">>;
  events?: LeadEvent[];
  /** For the timeline. */
  happenings?: Happening[];
  by: string;
};

export type ChangeMade = { lead: LeadRow; changed: boolean; queued: Queued };

const maxTries = 5;

/** Gives `null` if someone else changed the lead after it was read. Nothing is then written. */
async function apply(
  db: Database,
  lead: LeadRow,
  { set, events = [], happenings = [], by }: LeadChange,
): Promise<Queued | null> {
  const { reference, version } = lead;
  const isUnchanged = and(eq(leads.reference, reference), eq(leads.version, version));
  const before = [
    ...(events.some(({ type }) => type === "lead.call_requested")
      ? [dropUndeliveredCalls(db, isUnchanged)]
      : []),
    ...happenings.map((happening) => addToTimeline(db, by, happening, isUnchanged)),
  ];
  const queueing = events.map((event) => queueEvent(db, event, isUnchanged));
  // After the statements that test the old version.
  const update = db
    .update(leads)
    .set({ ...set, searchText: set.data && searchTextOf(set.data), version: version + 1 })
    .where(isUnchanged)
    .returning({ id: leads.id });
  const statements: Statement[] = [
    ...before,
    ...queueing,
    orderThreads(db, eq(outbox.thread, reference)),
    freshenThread(db, reference),
    update,
    ...(set.status || set.assigneeId ? unassignFromLeavers(db, by, eq(leads.id, lead.id)) : []),
  ];
  const results = await runBatch(db, statements);
  const resultOf = <Rows>(statement: Statement<Rows>): Rows =>
    results[statements.indexOf(statement)] as Rows;
  return resultOf(update).length > 0 ? queueing.flatMap(resultOf) : null;
}

/**
 * Reads a lead, asks `plan` what to change, and writes that with its events in one batch. D1 has no
 * interactive transactions, so if the lead changed meanwhile it starts again. `plan` gives `null`
 * when there is nothing to do. The result is `undefined` if there is no such lead.
 */
export async function changeLead(
  db: Database,
  reference: string,
  plan: (lead: LeadRow) => LeadChange | null,
): Promise<ChangeMade | undefined> {
  for (let tries = 0; tries < maxTries; tries++) {
    const lead = await db.select().from(leads).where(eq(leads.reference, reference)).get();
    if (!lead) return undefined;
    const change = plan(lead);
    if (!change) return { lead, changed: false, queued: [] };
    const queued = await apply(db, lead, change);
    if (queued) return { lead: { ...lead, ...change.set }, changed: true, queued };
  }
  throw new Error("The lead kept changing");
}
