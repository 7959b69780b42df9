import { lte } from "drizzle-orm";
import type { Database } from "./database.ts";
import { endedSessions, repeats } from "./schema.ts";
export async function deleteExpired(db: Database): Promise<void> {
  const now = Date.now();
  await db.batch([
    db.delete(repeats).where(lte(repeats.expiresAt, now)),
    db.delete(endedSessions).where(lte(endedSessions.expiresAt, now)),
  ]);
}
