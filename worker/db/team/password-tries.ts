import { and, eq, lte, sql } from "drizzle-orm";
import { passwordTryLimit } from "#domain/staff/access.ts";
import { minute } from "#domain/time/durations.ts";
import { selectRow, type Database } from "#worker/db/database.ts";
import { passwordTries, people, staffLog } from "#worker/db/tables/team.ts";
import { hashOf } from "#worker/secrets.ts";

export type PasswordTries = { count: number; expiresAt: number };

/** Adds one in a single batch, so that tries made at once each get a number of their own. */
export async function countPasswordTry(db: Database, email: string): Promise<PasswordTries> {
  const now = Date.now();
  const first = {
    emailHash: await hashOf(email),
    count: 1,
    expiresAt: now + passwordTryLimit.period,
  };
  const { emailHash, count, expiresAt } = passwordTries;
  const [, [counted = first]] = await db.batch([
    db.delete(passwordTries).where(and(eq(emailHash, first.emailHash), lte(expiresAt, now))),
    db
      .insert(passwordTries)
      .values(first)
      .onConflictDoUpdate({ target: emailHash, set: { count: sql`${count} + 1` } })
      .returning({ count, expiresAt }),
  ]);
  return counted;
}

export async function forgetPasswordTries(db: Database, email: string): Promise<void> {
  await db.delete(passwordTries).where(eq(passwordTries.emailHash, await hashOf(email)));
}

/** Writes nothing for an address that is not on the team, so a stranger cannot put words in the log. */
export async function logPasswordPause(db: Database, email: string): Promise<void> {
  const before = `Tried ${passwordTryLimit.count} wrong passwords for `;
  const after = `, whose password is refused for up to ${passwordTryLimit.period / minute} minutes. A reset link lets them in at once.`;
  const row = selectRow(staffLog, {
    at: Date.now(),
    by: "Someone",
    text: sql`${before} || ${people.name} || ${after}`,
  });
  const isTheirs = and(eq(people.email, email), eq(people.isRemoved, false));
  await db.insert(staffLog).select(sql`${row} from ${people} where ${isTheirs}`);
}
