import { sql, type SQL } from "drizzle-orm";
import { theVisitor, type Happening, type TimelineEntry } from "#domain/staff/timeline.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { leads, timeline } from "./schema.ts";

export function addToTimeline(
  db: Database,
  by: string,
  happening: Happening,
  whichLeads: SQL | undefined,
): Statement {
  const row = selectRow(timeline, { leadId: leads.id, at: Date.now(), by, happening });
  return db.insert(timeline).select(sql`${row} from ${leads} where ${whichLeads}`);
}

type Stamp = { at: number; by: string };

/** One list, newest first, as each of the two given is. */
export function timelineOf(
  submittedAt: string,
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
  return [...entries, { kind: "received", at: submittedAt, by: theVisitor }];
}
