import { and, eq, sql } from "drizzle-orm";
import type { ApiToken } from "#domain/staff/team.ts";
import { minute } from "#domain/time/durations.ts";
import type { Database, Statement } from "#worker/db/database.ts";
import { people, tokens } from "#worker/db/tables/team.ts";
import { logIfChanged, type LogEntry } from "./staff-log.ts";

const { id, name, kind, createdAt, lastUsedAt } = tokens;

export function listTokens(db: Database): Statement<ApiToken[]> {
  return db
    .select({
      id,
      name,
      kind,
      createdAt,
      lastUsedAt,
      madeBy: sql<string>`${people.name}`.as("made_by"),
    })
    .from(tokens)
    .innerJoin(people, eq(people.id, tokens.madeById))
    .orderBy(createdAt);
}

/** Gives `false` if the name is taken. */
export async function addToken(
  db: Database,
  token: typeof tokens.$inferInsert,
  entry: LogEntry,
): Promise<boolean> {
  const [added] = await db.batch([
    db.insert(tokens).values(token).onConflictDoNothing().returning({ id }),
    logIfChanged(db, entry),
  ]);
  return added.length > 0;
}

export async function deleteToken(db: Database, tokenId: string, entry: LogEntry): Promise<number> {
  const [deleted] = await db.batch([
    db.delete(tokens).where(eq(id, tokenId)).returning({ id }),
    logIfChanged(db, entry),
  ]);
  return deleted.length;
}

/** Finds a token and notes its use, at most once a minute, so that a busy program costs few writes. */
export async function presentToken(
  db: Database,
  hash: string,
): Promise<Pick<ApiToken, "id" | "name" | "kind"> | undefined> {
  const [isIt, now] = [eq(tokens.hash, hash), Date.now()];
  const [[token]] = await db.batch([
    db.select({ id, name, kind }).from(tokens).where(isIt),
    db
      .update(tokens)
      .set({ lastUsedAt: now })
      .where(and(isIt, sql`coalesce(${lastUsedAt}, 0) <= ${now - minute}`)),
  ]);
  return token;
}
