import { lte } from "drizzle-orm";
import type { Database } from "./database.ts";
import { repeats } from "./schema.ts";
import { sessions } from "./team-tables.ts";
export async function deleteExpired(db: Database): Promise<void> {
  const now = Date.now();
  await db.batch([
    db.delete(repeats).where(lte(repeats.expiresAt, now)),
    db.delete(sessions).where(lte(sessions.expiresAt, new Date(now))),
  ]);
}
