import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Role, TokenKind } from "#domain/staff/access.ts";

// better-auth reads the first three tables, under these property names, and writes the sessions.

export const people = sqliteTable("people", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  email: text("email").notNull().unique(),
  role: text("role").$type<Role>().notNull(),
  /** The row stays, so that the leads that they closed are still theirs. */
  isRemoved: integer("is_removed", { mode: "boolean" }).notNull().default(false),
});

export const passwords = sqliteTable("staff_passwords", {
  id: text("id").primaryKey(),
  userId: text("person_id")
    .notNull()
    .unique()
    .references(() => people.id),
  accountId: text("account_id").notNull(),
  providerId: text("provider_id").notNull().default("credential"),
  /** A salted scrypt hash. */
  password: text("password").notNull(),
});

export const sessions = sqliteTable(
  "staff_sessions",
  {
    id: text("id").primaryKey(),
    userId: text("person_id")
      .notNull()
      .references(() => people.id),
    /** Its cookie is signed with the staff key, so the token in a backup opens nothing. */
    token: text("token").notNull().unique(),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
    updatedAt: integer("updated_at", { mode: "timestamp_ms" }).notNull(),
    expiresAt: integer("expires_at", { mode: "timestamp_ms" }).notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
  },
  (table) => [index("staff_sessions_by_expiry").on(table.expiresAt)],
);

/** Recent tries for an e-mail address, whether or not it is anyone's. */
export const passwordTries = sqliteTable(
  "password_tries",
  {
    emailHash: text("email_hash").primaryKey(),
    count: integer("count").notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("password_tries_by_expiry").on(table.expiresAt)],
);

/** A person's one link for setting a password. A new one takes its place. */
export const links = sqliteTable("staff_links", {
  personId: text("person_id")
    .primaryKey()
    .references(() => people.id),
  hash: text("hash").notNull().unique(),
  madeById: text("made_by_id")
    .notNull()
    .references(() => people.id),
  expiresAt: integer("expires_at").notNull(),
  isUsed: integer("is_used", { mode: "boolean" }).notNull(),
});

export const tokens = sqliteTable("staff_tokens", {
  id: text("id").primaryKey(),
  name: text("name").notNull().unique(),
  kind: text("kind").$type<TokenKind>().notNull(),
  hash: text("hash").notNull().unique(),
  madeById: text("made_by_id")
    .notNull()
    .references(() => people.id),
  createdAt: integer("created_at").notNull(),
  lastUsedAt: integer("last_used_at"),
});

/** What staff did that is not on one lead's timeline. It never holds a visitor's details. */
export const staffLog = sqliteTable("staff_log", {
  id: integer("id").primaryKey(),
  at: integer("at").notNull(),
  by: text("by").notNull(),
  text: text("text").notNull(),
});
