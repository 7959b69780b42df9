import { and, eq, notExists, type SQL } from "drizzle-orm";
import type { Happening } from "#domain/staff/timeline.ts";
import { addContacts, contactRows } from "./contacts.ts";
import { isOneOf, runBatch, type Database, type Statement } from "./database.ts";
import { everyColumn, type StoredLead } from "./desk-lead.ts";
import { forgetEmployerContact } from "./forget-contact.ts";
import {
  advanceThread,
  dropUndelivered,
  queueEvent,
  type LeadEvent,
  type Queued,
} from "./outbox.ts";
import { listLeavers } from "./people.ts";
import { quoteStatements, type QuoteChange } from "./quotes.ts";
import { leads } from "./schema.ts";
import { searchTextOf, withQuoteWords } from "./search.ts";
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
  leavers: string[],
): Write {
  const { reference, version } = lead;
  const { assigneeName: _, ...columns } = set;
  const { assigneeId, data, latestQuote } = set;
  const isUnchanged = and(
    eq(leads.reference, reference),
    eq(leads.version, version),
    // Whoever it is given to may have been removed from the team meanwhile.
    assigneeId && !leavers.includes(assigneeId)
      ? notExists(listLeavers(db, assigneeId))
      : undefined,
  );
  const has = (kind: Happening["kind"]): boolean => happenings.some((each) => each.kind === kind);
  const queueing = events.map((event) => queueEvent(db, event, isUnchanged));
  const update = db
    .update(leads)
    .set({
      ...columns,
      ...(data && { searchText: searchTextOf(data) }),
      ...((quote.issuing || quote.acceptance) && {
        quoteWords: withQuoteWords(lead.quoteWords, happenings),
        isQuoteExpired: false,
      }),
      version: version + 1,
    })
    .where(isUnchanged)
    .returning({ id: leads.id });
  const statements = [
    ...(set.status === "held" && lead.status !== "held" ? [dropUndelivered(db, isUnchanged)] : []),
    ...events.flatMap(({ supersedes }) =>
      supersedes ? dropUndelivered(db, isUnchanged, supersedes) : [],
    ),
    ...(has("contact_erased") ? forgetEmployerContact(db, isUnchanged) : []),
    ...happenings.map((happening, index) =>
      addToTimeline(db, by, happening, isUnchanged, index === 0 ? action : undefined),
    ),
    ...(data ? [addContacts(db, contactRows([{ data, happenings }]), isUnchanged)] : []),
    ...quoteStatements(db, lead, latestQuote, quote, isUnchanged),
    ...queueing,
    ...(events.length > 0 ? [advanceThread(db, reference)] : []),
    // After the statements that test the old version.
    update,
  ];
  return { statements, queueing, update };
}

/**
 * Reads some leads, asks `plan` what to change in each, and writes all that with its events in one batch.
 * D1 has no interactive transactions, so any lead that changed meanwhile is read and planned again.
 * `plan` is also given the ids of those who have left the team, and gives `null` when there is nothing to do.
 */
export async function changeLeads(
  db: Database,
  which: SQL | undefined,
  plan: (lead: StoredLead, leavers: string[]) => LeadChange | null,
  triesLeft = maxTries,
): Promise<ChangeMade[]> {
  if (triesLeft === 0) throw new Error("The lead kept changing");
  const [found, removed] = await db.batch([
    db.select(everyColumn).from(leads).where(which),
    listLeavers(db),
  ]);
  const leavers = removed.map(({ id }) => id);
  const planned = found.map((lead) => {
    const change = plan(lead, leavers);
    return { lead, change, write: change && writeOf(db, lead, change, leavers) };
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
