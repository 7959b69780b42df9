import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { LeadData } from "#domain/lead/record.ts";
import type { DeliveryState, EventType, LeadStatus } from "#domain/staff/desk.ts";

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
  },
  (table) => [
    index("leads_by_fingerprint").on(table.fingerprint, table.createdAt),
    index("leads_by_status").on(table.status),
    index("leads_not_held")
      .on(table.id)
      .where(sql`status <> 'held'`),
    index("leads_by_call_due")
      .on(table.callDueAt)
      .where(sql`call_due_at is not null`),
  ],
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
  },
  (table) => [
    index("deliveries_by_due").on(table.state, table.nextAttemptAt),
    index("deliveries_by_lead").on(table.leadId),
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
