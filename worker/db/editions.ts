import { desc, eq, lt } from "drizzle-orm";
import type { Values } from "#domain/edition/entries.ts";
import type { Database } from "./database.ts";
import { editions, logos } from "./tables/editions.ts";
import { logIfChanged, type LogEntry } from "./team/staff-log.ts";

export type EditionRow = typeof editions.$inferSelect;

/** Edition 0 is the starting values. */
export async function findChanges(db: Database, id: number): Promise<Values | undefined> {
  return id === 0
    ? {}
    : (await db.select().from(editions).where(eq(editions.id, id)).get())?.changes;
}

/** Gives `false` if someone else has just taken that id. */
export async function insertEdition(
  db: Database,
  row: EditionRow,
  entry: LogEntry,
): Promise<boolean> {
  const [added] = await db.batch([
    db.insert(editions).values(row).onConflictDoNothing().returning({ id: editions.id }),
    logIfChanged(db, entry),
  ]);
  return added.length > 0;
}

/** Newest first. */
export function listEditions(db: Database, limit: number, before?: number): Promise<EditionRow[]> {
  return db
    .select()
    .from(editions)
    .where(before ? lt(editions.id, before) : undefined)
    .orderBy(desc(editions.id))
    .limit(limit);
}

export async function insertLogo(db: Database, logo: typeof logos.$inferSelect): Promise<void> {
  await db.insert(logos).values(logo).onConflictDoNothing();
}

export function findLogo(
  db: Database,
  hash: string,
): Promise<typeof logos.$inferSelect | undefined> {
  return db.select().from(logos).where(eq(logos.hash, hash)).get();
}
