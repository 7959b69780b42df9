import { and, eq, type SQL } from "drizzle-orm";
import type { Happening } from "#domain/staff/timeline.ts";
import { isOneOf, runBatch, type Database, type Statement } from "./database.ts";
import { everyColumn, type StoredLead } from "./desk-lead.ts";
import {
  dropUndeliveredCalls,
  freshenThread,
  orderThreads,
  queueEvent,
  type LeadEvent,
  type Queued,
} from "./outbox.ts";
import { unassignFromLeavers } from "./people.ts";
import { quoteStatements, type QuoteChange } from "./quotes.ts";
import { leads, outbox } from "./schema.ts";
import { searchTextOf } from "./search.ts";
import { addToTimeline, type Action } from "./timeline.ts";

export type LeadChange = {
  set: Partial<Omit<StoredLead, "id" | "reference" | "version" | "searchText" | "undelivered">>;
  events: LeadEvent[];
  /** For the timeline. */
  happenings: Happening[];
  by: string;
  action?: Action;
  quote?: QuoteChange;
};

export type ChangeMade = { lead: StoredLead; changed: boolean; queued: Queued };

const maxTries = 5;

type Write = {
  statements: Statement[];
  queueing: Statement<Queued>[];
  update: Statement<unknown[]>;
};

/** Each statement does nothing if someone else has changed the lead since it was read. */
function writeOf(
  db: Database,
  lead: StoredLead,
  { set, events, happenings, by, action, quote = {} }: LeadChange,
): Write {
  const { reference, version } = lead;
  const isUnchanged = and(eq(leads.reference, reference), eq(leads.version, version));
  const { assigneeName: _, ...columns } = set;
  const queueing = events.map((event) => queueEvent(db, event, isUnchanged));
  const update = db
    .update(leads)
    .set({
      ...columns,
      ...(set.data && { searchText: searchTextOf(set.data), isSearchable: true }),
      version: version + 1,
    })
    .where(isUnchanged)
    .returning({ id: leads.id });
  // The assignee may have been removed since they were chosen, or while this lead was closed.
  const mayBelongToLeaver =
    set.assigneeId && (set.assigneeId !== lead.assigneeId || set.status !== lead.status);
  const changesCall = events.some(
    ({ type }) => type === "lead.call_requested" || type === "lead.call_cancelled",
  );
  const statements = [
    ...(changesCall ? [dropUndeliveredCalls(db, isUnchanged)] : []),
    ...happenings.map((happening, index) =>
      addToTimeline(db, by, happening, isUnchanged, index === 0 ? action : undefined),
    ),
    ...quoteStatements(db, quote, isUnchanged),
    ...queueing,
    ...(events.length > 0
      ? [orderThreads(db, eq(outbox.thread, reference)), freshenThread(db, reference)]
      : []),
    // After the statements that test the old version.
    update,
    ...(mayBelongToLeaver ? unassignFromLeavers(db, by, eq(leads.id, lead.id)) : []),
  ];
  return { statements, queueing, update };
}

/**
 * Reads some leads, asks `plan` what to change in each, and writes all that with its events in one batch.
 * D1 has no interactive transactions, so any lead that changed meanwhile is read and planned again.
 * `plan` gives `null` when there is nothing to do.
 */
export async function changeLeads(
  db: Database,
  which: SQL | undefined,
  plan: (lead: StoredLead) => LeadChange | null,
  triesLeft = maxTries,
): Promise<ChangeMade[]> {
  if (triesLeft === 0) throw new Error("The lead kept changing");
  const planned = (await db.select(everyColumn).from(leads).where(which)).map((lead) => {
    const change = plan(lead);
    return { lead, change, write: change && writeOf(db, lead, change) };
  });
  const statements = planned.flatMap(({ write }) => write?.statements ?? []);
  const results = await runBatch(db, statements);
  const resultOf = <Rows>(statement: Statement<Rows>): Rows =>
    results[statements.indexOf(statement)] as Rows;

  const made: ChangeMade[] = [];
  const overtaken: number[] = [];
  for (const { lead, change, write } of planned) {
    if (!write) made.push({ lead, changed: false, queued: [] });
    else if (resultOf(write.update).length === 0) overtaken.push(lead.id);
    else
      made.push({
        lead: { ...lead, ...change?.set, version: lead.version + 1 },
        changed: true,
        queued: write.queueing.flatMap(resultOf),
      });
  }
  if (overtaken.length === 0) return made;
  return [
    ...made,
    ...(await changeLeads(db, and(which, isOneOf(leads.id, overtaken)), plan, triesLeft - 1)),
  ];
}
