import { desc, lt, sql, type SQL } from "drizzle-orm";
import type { LogPage } from "#domain/staff/team.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { staffLog } from "#worker/db/tables/team.ts";

export type LogEntry = { by: string; text: string | SQL };

const pageSize = 100;

export function writeLog(db: Database, entry: LogEntry): Statement {
  return db.insert(staffLog).values({ ...entry, at: Date.now() });
}

/** Goes in a batch straight after a change, and writes nothing if that changed no row. */
export function logIfChanged(db: Database, entry: LogEntry): Statement {
  const row = selectRow(staffLog, { ...entry, at: Date.now() });
  return db.insert(staffLog).select(sql`${row} where changes() > 0`);
}

/** A text with the number of rows just changed, such as "Deleted 2 held leads". */
export const countedInLog = (verb: string, noun: string): SQL =>
  sql`${verb} || ' ' || changes() || ' ' || ${noun} || iif(changes() = 1, '', 's')`;

/** Newest first. */
export async function readLog(db: Database, cursor?: number): Promise<LogPage> {
  const rows = await db
    .select()
    .from(staffLog)
    .where(cursor ? lt(staffLog.id, cursor) : undefined)
    .orderBy(desc(staffLog.id))
    .limit(pageSize + 1);
  const entries = rows.slice(0, pageSize);
  return { entries, nextCursor: rows.length > pageSize ? (entries.at(-1)?.id ?? null) : null };
}
