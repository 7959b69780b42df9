import { eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { endedSessions } from "./schema.ts";
export async function endSession(
  db: Database,
  session: { id: string; expiresAt: number },
): Promise<void> {
  await db.insert(endedSessions).values(session).onConflictDoNothing();
}

export async function hasEnded(db: Database, id: string): Promise<boolean> {
  return (await db.$count(endedSessions, eq(endedSessions.id, id))) > 0;
}
