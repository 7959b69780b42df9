import { and, desc, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import type { LeadData } from "#domain/lead/record.ts";
import { theVisitor, type Happening, type TimelineEntry } from "#domain/staff/timeline.ts";
import type { Work } from "#domain/staff/work.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { leads, notes, timeline } from "./schema.ts";
import { searchTextOfNote } from "./search.ts";

/** An action of staff, with what it takes to undo it. */
export type Action = { id: string; undo?: { before: Work; after: Work } };

/** A note goes in a table of its own, where it can be searched. */
export function addToTimeline(
  db: Database,
  by: string,
  happening: Happening,
  whichLeads: SQL | undefined,
  action?: Action,
): Statement {
  const stamp = { leadId: leads.id, at: Date.now(), by, actionId: action?.id };
  const from = sql`from ${leads} where ${whichLeads}`;
  if (happening.kind !== "note")
    return db
      .insert(timeline)
      .select(sql`${selectRow(timeline, { ...stamp, happening, undo: action?.undo })} ${from}`);
  const note = { ...stamp, text: happening.text, searchText: searchTextOfNote(happening.text) };
  return db.insert(notes).select(sql`${selectRow(notes, note)} ${from}`);
}

export type PastAction = Action & { kind: Happening["kind"] };

/** What staff have done to a lead: its changes, latest first, and then its notes. */
export async function actionsOn(db: Database, reference: string): Promise<PastAction[]> {
  const leadId = db.select({ id: leads.id }).from(leads).where(eq(leads.reference, reference));
  const [changes, written] = await db.batch([
    db
      .select()
      .from(timeline)
      .where(and(eq(timeline.leadId, leadId), isNotNull(timeline.actionId)))
      .orderBy(desc(timeline.id)),
    db
      .select({ actionId: notes.actionId })
      .from(notes)
      .where(and(eq(notes.leadId, leadId), isNotNull(notes.actionId))),
  ]);
  return [
    ...changes.map(({ actionId, undo, happening }) => ({
      id: actionId ?? "",
      undo: undo ?? undefined,
      kind: happening.kind,
    })),
    ...written.map(({ actionId }) => ({ id: actionId ?? "", kind: "note" as const })),
  ];
}

type Stamp = { at: number; by: string };

/** Merges a lead's changes and notes, newest first, and ends with its arrival. */
export function timelineOf(
  { submittedAt, addedBy }: LeadData,
  changes: (Stamp & { happening: Happening })[],
  notes: (Stamp & { text: string })[],
): TimelineEntry[] {
  const written = notes.map(({ text, ...stamp }) => ({
    ...stamp,
    happening: { kind: "note", text } as const,
  }));
  const entries = [...changes, ...written]
    .toSorted((a, b) => b.at - a.at)
    .map(({ at, by, happening }) => ({ ...happening, at: new Date(at).toISOString(), by }));
  return [
    ...entries,
    { kind: addedBy ? "added" : "received", at: submittedAt, by: addedBy ?? theVisitor },
  ];
}
