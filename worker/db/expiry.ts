import { lte } from "drizzle-orm";
import { day } from "#domain/time/durations.ts";
import type { Database } from "./database.ts";
import { repeats } from "./schema.ts";
import { confirmations, requestLinks } from "./tables/sales.ts";
import { passwordTries, sessions } from "./tables/team.ts";

export async function deleteExpired(db: Database): Promise<void> {
  const now = Date.now();
  await db.batch([
    db.delete(repeats).where(lte(repeats.expiresAt, now)),
    db.delete(requestLinks).where(lte(requestLinks.expiresAt, now)),
    db.delete(confirmations).where(lte(confirmations.at, now - day)),
    db.delete(sessions).where(lte(sessions.expiresAt, new Date(now))),
    db.delete(passwordTries).where(lte(passwordTries.expiresAt, now)),
  ]);
}
