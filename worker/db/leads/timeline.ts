import { and, desc, eq, lte, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Lead } from "#domain/lead/lead.ts";
import {
  theVisitor,
  type Activity,
  type PastAction,
  type TimelineEntry,
  type TimelinePage,
  type TimelinePlace,
  type Undo,
} from "#domain/staff/timeline.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { leads, notes, timeline } from "#worker/db/schema.ts";
import { searchTextOfNote } from "./search.ts";

/** A note goes in a table of its own, where it can be searched. */
export function addToTimeline(
  db: Database,
  by: string,
  activity: Activity,
  whichLeads: SQL | undefined,
  { actionId, undo }: { actionId?: string; undo?: Undo } = {},
): Statement {
  const stamp = { leadId: leads.id, at: Date.now(), by, actionId };
  const from = sql`from ${leads} where ${whichLeads}`;
  if (activity.kind !== "note")
    return db
      .insert(timeline)
      .select(sql`${selectRow(timeline, { ...stamp, activity, undo })} ${from}`);
  const note = { ...stamp, text: activity.text, searchText: searchTextOfNote(activity.text) };
  return db.insert(notes).select(sql`${selectRow(notes, note)} ${from}`);
}

const idOf = (db: Database, reference: string): SQLWrapper =>
  db.select({ id: leads.id }).from(leads).where(eq(leads.reference, reference));

/** For a query of leads: whether each has had the action with this id. */
export function hasAction(id: string | undefined): SQL<boolean> {
  const isIn = (table: typeof timeline | typeof notes): SQL =>
    sql`exists (select 1 from ${table} where lead_id = leads.id and action_id = ${id})`;
  return (id === undefined ? sql`false` : sql`${isIn(timeline)} or ${isIn(notes)}`).mapWith(
    Boolean,
  );
}

/** The last thing that staff did to a lead, notes aside. */
export async function latestAction(
  db: Database,
  reference: string,
): Promise<PastAction | undefined> {
  const found = await db
    .select()
    .from(timeline)
    // The plus keeps SQLite on the index that is in order of time.
    .where(and(eq(timeline.leadId, idOf(db, reference)), sql`+action_id is not null`))
    .orderBy(desc(timeline.id))
    .limit(1)
    .get();
  return found && { id: found.actionId, undo: found.undo, kind: found.activity.kind };
}

type Stamp = Pick<typeof timeline.$inferSelect, "id" | "at" | "by" | "actionId">;
type Changes = (Stamp & { activity: Activity })[];
type Notes = (Stamp & { text: string })[];

/** A cursor has the id of the next change and that of the next note, with 0 where none is left. */
export function readTimeline(
  db: Database,
  reference: string,
  { cursor, size }: TimelinePlace,
): [Statement<Changes>, Statement<Notes>] {
  const [change, note] = cursor ? cursor.split("_").map(Number) : [];
  const from = (table: typeof timeline | typeof notes, first?: number): SQL | undefined =>
    and(eq(table.leadId, idOf(db, reference)), first === undefined ? first : lte(table.id, first));
  const { id, at, by, actionId, text } = notes;
  return [
    db
      .select()
      .from(timeline)
      .where(from(timeline, change))
      .orderBy(desc(timeline.id))
      .limit(size + 1),
    db
      .select({ id, at, by, actionId, text })
      .from(notes)
      .where(from(notes, note))
      .orderBy(desc(id))
      .limit(size + 1),
  ];
}

/** Merges a lead's changes and notes, newest first. The last page ends with its arrival. */
export function timelinePage(
  { submittedAt, addedBy }: Lead,
  changes: Changes,
  written: Notes,
  size = Infinity,
): TimelinePage {
  const itsNotes = written.map(({ text, ...stamp }) => ({
    ...stamp,
    activity: { kind: "note", text } as const,
  }));
  const taken: Changes = [];
  // Each list keeps its own order, whatever its times say, so that a cursor skips nothing.
  let [change, note] = [0, 0];
  while (taken.length < size) {
    const isChange = (changes[change]?.at ?? -1) >= (itsNotes[note]?.at ?? -1);
    const next = isChange ? changes[change++] : itsNotes[note++];
    if (!next) break;
    taken.push(next);
  }
  const left = [changes[change]?.id ?? 0, itsNotes[note]?.id ?? 0];
  const nextCursor = left.some(Boolean) ? left.join("_") : null;
  const entries = taken.map(({ at, by, activity }): TimelineEntry => ({
    ...activity,
    at: new Date(at).toISOString(),
    by,
  }));
  const kind = addedBy ? "added" : "received";
  return {
    timeline: nextCursor
      ? entries
      : [...entries, { kind, at: submittedAt, by: addedBy ?? theVisitor }],
    nextCursor,
    actionIds: taken.flatMap(({ actionId }) => actionId ?? []),
  };
}
