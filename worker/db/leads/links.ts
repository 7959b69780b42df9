import { and, eq, gt, inArray, sql, type SQL } from "drizzle-orm";
import type { Colleague } from "#domain/staff/team.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { links, passwords, people, sessions } from "#worker/db/tables/team.ts";
import { logIfChanged, type LogEntry } from "#worker/db/team/staff-log.ts";

export type NewLink = { hash: string; madeById: string; expiresAt: number };
export type FoundLink = Colleague & { email: string; expiresAt: number; isUsed: boolean };

/** Gives the person this link, in place of any that they had. */
export function putLink(
  db: Database,
  link: NewLink,
  whichPerson: SQL | undefined,
): Statement<unknown[]> {
  const set = { ...link, isUsed: false };
  return db
    .insert(links)
    .select(
      sql`${selectRow(links, { ...set, personId: people.id })} from ${people} where ${whichPerson}`,
    )
    .onConflictDoUpdate({ target: links.personId, set })
    .returning({ personId: links.personId });
}

export async function replaceLink(
  db: Database,
  personId: string,
  link: NewLink,
  entry: LogEntry,
): Promise<boolean> {
  const isThem = and(eq(people.id, personId), eq(people.isRemoved, false));
  const [made] = await db.batch([putLink(db, link, isThem), logIfChanged(db, entry)]);
  return made.length > 0;
}

export function findLink(db: Database, hash: string): Promise<FoundLink | undefined> {
  const { id, name, email } = people;
  return db
    .select({ id, name, email, expiresAt: links.expiresAt, isUsed: links.isUsed })
    .from(links)
    .innerJoin(people, eq(id, links.personId))
    .where(eq(links.hash, hash))
    .get();
}

/** Sets the password and ends that person's sessions, if the link is still good. Only one use can win. */
export async function spendLink(
  db: Database,
  hash: string,
  password: string,
  entry: LogEntry,
): Promise<boolean> {
  const isGood = and(
    eq(links.hash, hash),
    eq(links.isUsed, false),
    gt(links.expiresAt, Date.now()),
  );
  const { personId } = links;
  const row = selectRow(passwords, {
    id: personId,
    userId: personId,
    accountId: personId,
    password,
  });
  const [, , spent] = await db.batch([
    db
      .insert(passwords)
      .select(sql`${row} from ${links} where ${isGood}`)
      .onConflictDoUpdate({ target: passwords.id, set: { password } }),
    db
      .delete(sessions)
      .where(inArray(sessions.userId, db.select({ personId }).from(links).where(isGood))),
    db.update(links).set({ isUsed: true }).where(isGood).returning({ personId }),
    logIfChanged(db, entry),
  ]);
  return spent.length > 0;
}
