import { and, eq, notExists, type SQL } from "drizzle-orm";
import type { Result } from "#app/lib/result.ts";
import { applied, completed, type Plan, type Planner } from "#domain/changes/plan.ts";
import type { StoredLead } from "#domain/staff/desk.ts";
import { theVisitor, type Activity } from "#domain/staff/timeline.ts";
import { database, isOneOf, runBatch, type Statement } from "#worker/db/database.ts";
import {
  advanceThread,
  dropUndelivered,
  queueEvent,
  withEmailFlag,
  type Queued,
} from "#worker/db/delivery/outbox.ts";
import { leads, type LeadRow } from "#worker/db/schema.ts";
import { listLeavers } from "#worker/db/team/people.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { columnsOf, everyColumn, storedLead } from "./columns.ts";
import { addContacts, contactRows, forgetEmployerContact } from "./contacts.ts";
import { quoteStatements } from "./quotes.ts";
import { searchTextOf, withQuoteWords } from "./search.ts";
import { addToTimeline, hasAction } from "./timeline.ts";

/** `by` is the name for the timeline. With an `actionId`, the change is made once however often it is sent. */
type Author = { by: string; actionId?: string };

/** What became of one lead. A retry counts as changed, so that it is answered as the first try was. */
export type ChangeResult = Result<{
  lead: StoredLead;
  changed: boolean;
  activities: Activity[];
  queued: Queued;
}>;

/** More leads than this would make one batch too large. */
export const changedPerBatch = 25;

const maxTries = 5;

type Write = {
  statements: Statement[];
  queueing: Statement<Queued>[];
  update: Statement<unknown[]>;
};

/** Each statement does nothing if someone else has changed the lead since it was read. */
function writeOf(
  env: Env,
  lead: LeadRow,
  plan: Plan,
  { by, actionId }: Author,
  leavers: string[],
): Write {
  const db = database(env);
  const { reference, version } = lead;
  const { activities = [], events = [], quote, undo } = plan;
  const columns = { ...plan.set, ...columnsOf(plan.work ?? {}) };
  const { assigneeId, data, status } = columns;
  const isUnchanged = and(
    eq(leads.reference, reference),
    eq(leads.version, version),
    // Whoever it is given to may have been removed from the team meanwhile.
    assigneeId && !leavers.includes(assigneeId)
      ? notExists(listLeavers(db, assigneeId))
      : undefined,
  );
  const has = (kind: Activity["kind"]): boolean => activities.some((each) => each.kind === kind);
  const queueing = events.map((event) => queueEvent(db, withEmailFlag(env, event), isUnchanged));
  const update = db
    .update(leads)
    .set({
      ...columns,
      ...(data && { searchText: searchTextOf(data) }),
      ...(quote && {
        quoteWords: withQuoteWords(lead.quoteWords, activities),
        isQuoteExpired: false,
      }),
      version: version + 1,
    })
    .where(isUnchanged)
    .returning({ id: leads.id });
  const statements = [
    ...(status === "held" && lead.status !== "held" ? [dropUndelivered(db, isUnchanged)] : []),
    ...events.flatMap(({ supersedes }) =>
      supersedes ? dropUndelivered(db, isUnchanged, supersedes) : [],
    ),
    ...(has("contact_erased") ? forgetEmployerContact(db, isUnchanged) : []),
    ...activities.map((activity, index) =>
      addToTimeline(
        db,
        by,
        activity,
        isUnchanged,
        index === 0 && actionId !== undefined ? { actionId, undo } : {},
      ),
    ),
    ...(data ? [addContacts(db, contactRows([{ data, activities }]), isUnchanged)] : []),
    ...quoteStatements(db, lead, plan, isUnchanged),
    ...queueing,
    ...(events.length > 0 ? [advanceThread(db, reference)] : []),
    // After the statements that test the old version.
    update,
  ];
  return { statements, queueing, update };
}

/**
 * The one way to change a lead. `which` is a reference, or a condition for many. It reads them, asks `planner` what to change
 * in each, and writes all that with its events in one batch. D1 has no interactive transactions, so any lead that changed
 * meanwhile is read and planned again. It wakes the relays, but a caller that gives only `env` must do that itself.
 */
export async function changeLeads(
  invocation: Invocation | { env: Env },
  which: string | SQL | undefined,
  planner: Planner,
  author: Author = { by: theVisitor },
): Promise<ChangeResult[]> {
  const { env } = invocation;
  const db = database(env);
  const outcomes: ChangeResult[] = [];
  let left = typeof which === "string" ? eq(leads.reference, which) : which;
  for (let tries = 0; tries < maxTries; tries++) {
    const [rows, removed] = await db.batch([
      db
        .select({ ...everyColumn, isRetry: hasAction(author.actionId).as("is_retry") })
        .from(leads)
        .where(left),
      listLeavers(db),
    ]);
    const leavers = removed.map(({ id }) => id);
    const now = Date.now();
    const writes = [];
    for (const row of rows) {
      const lead = storedLead(row);
      const asked = row.isRetry ? null : planner(lead, now);
      if (asked?.ok) {
        const plan = completed(asked, lead, leavers, now);
        writes.push({ id: row.id, lead, plan, ...writeOf(env, row, plan, author, leavers) });
      } else
        outcomes.push(
          asked ?? { ok: true, lead, changed: row.isRetry, activities: [], queued: [] },
        );
    }
    const statements = writes.flatMap((write) => write.statements);
    const results = await runBatch(db, statements);
    const resultOf = <Rows>(statement: Statement<Rows>): Rows =>
      results[statements.indexOf(statement)] as Rows;

    const overtaken: number[] = [];
    for (const { id, lead, plan, update, queueing } of writes) {
      if (resultOf(update).length === 0) {
        overtaken.push(id);
        continue;
      }
      const queued = queueing.flatMap(resultOf);
      if ("request" in invocation) wakeRelaysSoon(invocation, queued);
      const after = { ...applied(lead, plan), version: lead.version + 1 };
      outcomes.push({
        ok: true,
        lead: after,
        changed: true,
        activities: plan.activities ?? [],
        queued,
      });
    }
    if (overtaken.length === 0) return outcomes;
    left = and(left, isOneOf(leads.id, overtaken));
  }
  throw new Error("The lead kept changing");
}
