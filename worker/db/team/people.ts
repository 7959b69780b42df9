import { and, eq, inArray, ne, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { keyHolder, type Role } from "#domain/staff/access.ts";
import type { Invite } from "#domain/staff/team-schema.ts";
import type { Colleague, Person } from "#domain/staff/team.ts";
import type { Database, Statement } from "#worker/db/database.ts";
import { putLink, type NewLink } from "#worker/db/leads/links.ts";
import { leads } from "#worker/db/schema.ts";
import { links, passwords, people, sessions, tokens } from "#worker/db/tables/team.ts";
import { logIfChanged, type LogEntry } from "./staff-log.ts";

const isOnTeam = and(eq(people.isRemoved, false), ne(people.id, keyHolder.id));

export function listPeople(db: Database): Statement<Person[]> {
  const { id, name, email, role } = people;
  return db
    .select({
      id,
      name,
      email,
      role,
      hasPassword: sql`${passwords.id} is not null`.mapWith(Boolean).as("has_password"),
      linkExpiresAt: links.expiresAt,
    })
    .from(people)
    .leftJoin(passwords, eq(passwords.userId, id))
    .leftJoin(links, and(eq(links.personId, id), eq(links.isUsed, false)))
    .where(isOnTeam)
    .orderBy(sql`${name} collate nocase`);
}

export function listColleagues(db: Database): Statement<Colleague[]> {
  return db
    .select({ id: people.id, name: people.name })
    .from(people)
    .where(isOnTeam)
    .orderBy(sql`${people.name} collate nocase`);
}

export async function findPerson(db: Database, id: string): Promise<Person | undefined> {
  return (await listPeople(db)).find((person) => person.id === id);
}

export async function hasAccounts(db: Database): Promise<boolean> {
  return (await db.select({ id: passwords.id }).from(passwords).limit(1)).length > 0;
}

export async function passwordHashOf(db: Database, email: string): Promise<string | undefined> {
  const found = await db
    .select({ hash: passwords.password })
    .from(passwords)
    .innerJoin(people, eq(people.id, passwords.userId))
    .where(eq(people.email, email))
    .get();
  return found?.hash;
}

/** Someone who was removed gets their old row back. Gives `false` if the address is on the team already. */
export async function addPerson(
  db: Database,
  invite: Invite,
  link: NewLink,
  entry: LogEntry,
): Promise<boolean> {
  const asRemoved = db
    .select({ id: people.id })
    .from(people)
    .where(and(eq(people.email, invite.email), eq(people.isRemoved, true)));
  const [, added] = await db.batch([
    // A sign-in that was under way as they were removed may have left a session.
    db.delete(sessions).where(inArray(sessions.userId, asRemoved)),
    db
      .insert(people)
      .values({ ...invite, id: crypto.randomUUID() })
      .onConflictDoUpdate({
        target: people.email,
        set: { ...invite, isRemoved: false },
        setWhere: eq(people.isRemoved, true),
      })
      .returning({ id: people.id }),
    logIfChanged(db, entry),
    putLink(db, link, and(eq(people.email, invite.email), sql`changes() > 0`)),
  ]);
  return added.length > 0;
}

/** Also deletes the links that they made, since one could let a former owner back in as an owner. */
export async function setRole(
  db: Database,
  id: string,
  role: Role,
  entry: LogEntry,
): Promise<number> {
  const [changed] = await db.batch([
    db
      .update(people)
      .set({ role })
      .where(and(eq(people.id, id), isOnTeam, ne(people.role, role)))
      .returning({ id: people.id }),
    logIfChanged(db, entry),
    db.delete(links).where(and(eq(links.madeById, id), sql`changes() > 0`)),
  ]);
  return changed.length;
}

/** Those who have been removed, or just this one if they have. */
export function listLeavers(db: Database, id?: string): Statement<{ id: string }[]> & SQLWrapper {
  return db
    .select({ id: people.id })
    .from(people)
    .where(and(eq(people.isRemoved, true), id ? eq(people.id, id) : undefined));
}

/** The first few open leads that still belong to someone who has been removed. */
export function isLeftBehind(db: Database, limit: number): SQL {
  const isTheirs = and(
    inArray(leads.assigneeId, listLeavers(db)),
    inArray(leads.status, ["new", "contacted", "held"]),
  );
  return inArray(leads.id, db.select({ id: leads.id }).from(leads).where(isTheirs).limit(limit));
}

/** Ends their sessions and password, and the links and tokens that they made, since they may have kept copies. */
export async function removePerson(db: Database, id: string, entry: LogEntry): Promise<number> {
  const [removed] = await db.batch([
    db
      .update(people)
      .set({ isRemoved: true })
      .where(and(eq(people.id, id), isOnTeam))
      .returning({ id: people.id }),
    logIfChanged(db, entry),
    db.delete(sessions).where(eq(sessions.userId, id)),
    db.delete(passwords).where(eq(passwords.userId, id)),
    db.delete(links).where(or(eq(links.personId, id), eq(links.madeById, id))),
    db.delete(tokens).where(eq(tokens.madeById, id)),
  ]);
  return removed.length;
}
