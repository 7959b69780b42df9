import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { DeliveryState, EventType } from "#domain/delivery/delivery.ts";
import type { EarlierAnswer } from "#domain/lead/describe.ts";
import type { LeadData } from "#domain/lead/record.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";

// Every time is in milliseconds since the epoch.

export const leads = sqliteTable(
  "leads",
  {
    id: integer("id").primaryKey(),
    reference: text("reference").notNull().unique(),
    createdAt: integer("created_at").notNull(),
    status: text("status").$type<LeadStatus>().notNull(),
    heldReason: text("held_reason"),
    botCheckFault: text("bot_check_fault"),
    fingerprint: text("fingerprint").notNull(),
    receiptSecret: text("receipt_secret").notNull(),
    receiptExpiresAt: integer("receipt_expires_at").notNull(),
    searchText: text("search_text").notNull(),
    data: text("data", { mode: "json" }).$type<LeadData>().notNull(),
    /** Counts the lead's call requests, so that each is relayed under an id of its own. */
    callRevision: integer("call_revision"),
    /** Cleared once staff have made the call. */
    callDueAt: integer("call_due_at"),
    /** Rises with each change, so that a change worked out from an older read is not applied. */
    version: integer("version").notNull().default(0),
    /** The reference of the lead whose answers this one repeats. */
    repeatOf: text("repeat_of"),
    /** The hash of the `submissionId` that sent it, which is the sender's proof. */
    submissionHash: text("submission_hash"),
    /** Whether any of its deliveries is pending or parked. Triggers keep it true. */
    undelivered: integer("undelivered", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("leads_by_fingerprint").on(table.fingerprint, table.createdAt),
    index("leads_not_held")
      .on(table.id)
      .where(sql`status <> 'held'`),
    index("leads_by_call_due")
      .on(table.callDueAt)
      .where(sql`call_due_at is not null`),
    index("leads_by_repeat_of")
      .on(table.repeatOf)
      .where(sql`repeat_of is not null`),
    index("leads_by_submission")
      .on(table.submissionHash, table.createdAt)
      .where(sql`submission_hash is not null`),
    index("leads_by_filters").on(table.status, sql`(data ->> 'formType')`, table.undelivered),
  ],
);

export type LeadRow = typeof leads.$inferSelect;
export type NewLead = Omit<
  LeadRow,
  "id" | "callRevision" | "callDueAt" | "version" | "undelivered"
>;

/**
 * Answers that matched a stored lead but came with no proof of having sent it. Each waits here for
 * as long as its receipt lasts, and becomes a lead of its own if its sender asks for a call.
 */
export const repeats = sqliteTable(
  "repeats",
  {
    /** The reference that it will have as a lead. */
    reference: text("reference").primaryKey(),
    originalId: integer("original_id")
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    expiresAt: integer("expires_at").notNull(),
    lead: text("lead", { mode: "json" }).$type<NewLead>().notNull(),
  },
  (table) => [
    index("repeats_by_original").on(table.originalId),
    index("repeats_by_expiry").on(table.expiresAt),
  ],
);

/** Staff sessions that were signed out of. Each is kept until it would have expired. */
export const endedSessions = sqliteTable(
  "ended_sessions",
  { id: text("id").primaryKey(), expiresAt: integer("expires_at").notNull() },
  (table) => [index("ended_sessions_by_expiry").on(table.expiresAt)],
);

/** What a visitor's correction replaced. */
export const corrections = sqliteTable(
  "corrections",
  {
    id: integer("id").primaryKey(),
    leadId: integer("lead_id")
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
    earlier: text("earlier", { mode: "json" }).$type<EarlierAnswer[]>().notNull(),
  },
  (table) => [index("corrections_by_lead").on(table.leadId)],
);

export const notes = sqliteTable(
  "notes",
  {
    id: integer("id").primaryKey(),
    leadId: integer("lead_id")
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
    text: text("text").notNull(),
  },
  (table) => [index("notes_by_lead").on(table.leadId)],
);

export const deliveries = sqliteTable(
  "deliveries",
  {
    /** The `webhook-id`. */
    id: text("id").primaryKey(),
    leadId: integer("lead_id")
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    type: text("type").$type<EventType>().notNull(),
    state: text("state").$type<DeliveryState>().notNull(),
    /** When its seven days began: on queueing, and again whenever staff restart it. */
    startedAt: integer("started_at").notNull(),
    /** Since `startedAt`. */
    failures: integer("failures").notNull(),
    /** 0 until the first attempt, which puts first attempts ahead of every retry. */
    nextAttemptAt: integer("next_attempt_at").notNull(),
    body: text("body").notNull(),
    /** When its wait began, if that was before `startedAt`. */
    waitingSince: integer("waiting_since"),
  },
  (table) => [
    index("deliveries_by_due").on(table.state, table.nextAttemptAt),
    index("deliveries_by_lead").on(table.leadId),
    index("deliveries_by_wait").on(
      table.state,
      sql`(case when waiting_since is null then started_at else waiting_since end)`,
    ),
  ],
);

export const attempts = sqliteTable(
  "attempts",
  {
    id: integer("id").primaryKey(),
    deliveryId: text("delivery_id")
      .notNull()
      .references(() => deliveries.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
    /** `null` if no reply came. */
    status: integer("status"),
    durationMs: integer("duration_ms").notNull(),
    reply: text("reply").notNull(),
  },
  (table) => [index("attempts_by_delivery").on(table.deliveryId)],
);

/** One row, made when it is first needed. */
export const endpoint = sqliteTable("endpoint", {
  id: integer("id").primaryKey(),
  url: text("url"),
  signingSecret: text("signing_secret").notNull(),
  changedAt: integer("changed_at"),
  paused: integer("paused", { mode: "boolean" }).notNull().default(false),
  /** Where staff saved the URL: the relay has no request to take a link's origin from. */
  savedFromOrigin: text("saved_from_origin"),
});
