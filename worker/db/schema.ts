import { sql } from "drizzle-orm";
import {
  customType,
  index,
  integer,
  primaryKey,
  sqliteTable,
  type SQLiteIntegerBuilderInitial,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { DeliveryState, EventType, QueuedType } from "#domain/delivery/delivery.ts";
import type { Channel, DestinationState } from "#domain/delivery/destination.ts";
import type { Contact } from "#domain/lead/contacts.ts";
import type { AnswerName } from "#domain/lead/edit.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { LatestQuote } from "#domain/quotes/quote.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import type { Activity } from "#domain/staff/timeline.ts";
import type { Work } from "#domain/staff/work.ts";
import type { Pace } from "#worker/relay/lane/pace.ts";
import {
  hasAcceptanceDue,
  hasOpenQuote,
  hasPromisedCall,
  hasWorkDue,
  isMadeUp,
  isNotHeld,
  needsReindexing,
  isUntouched,
  isWon,
  leadKeys,
} from "./leads/keys.ts";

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
    data: text("data", { mode: "json" }).$type<Lead>().notNull(),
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
    /** Whether any of its deliveries is pending or parked. Triggers keep it up to date. */
    undelivered: integer("undelivered", { mode: "boolean" }).notNull().default(false),
    /** Not a foreign key: a backup creates `leads` before `people`. */
    assigneeId: text("assignee_id"),
    nextActionAt: integer("next_action_at"),
    /** 0 if it was before such times were kept. */
    firstContactAt: integer("first_contact_at"),
    wonAt: integer("won_at"),
    wonCents: integer("won_cents"),
    lostReason: text("lost_reason"),
    setAside: text("set_aside", { mode: "json" }).$type<Work["setAside"]>(),
    quoteDueAt: integer("quote_due_at"),
    latestQuote: text("latest_quote", { mode: "json" }).$type<LatestQuote>(),
    /** `null` until it is first changed. */
    updatedAt: integer("updated_at"),
    /** The answers that staff have edited, which a visitor's correction leaves alone. */
    staffEdits: text("staff_edits", { mode: "json" }).$type<AnswerName[]>(),
    /** Below `indexVersion` while its search text and contacts are as an earlier release left them. */
    indexedAs: integer("is_searchable")
      .notNull()
      .default(sql`false`),
    /** Searched with `searchText`, and kept when the answers change. */
    quoteWords: text("quote_words").notNull().default(""),
    /** Counts the visitor's corrections and call requests, for their limit. */
    visitorChanges: integer("visitor_changes").notNull().default(0),
    /** Whether part of the visitor's latest correction was put to staff, and not applied. */
    isChangeDeclined: integer("is_change_declined", { mode: "boolean" }).notNull().default(false),
    /** The number of the call that the visitor cancelled, for when they ask again. */
    cancelledCallPhone: text("cancelled_call_phone"),
    /** An index cannot know the date, so this is brought up to date before leads are sorted by value. */
    isQuoteExpired: integer("is_quote_expired", { mode: "boolean" }).notNull().default(false),
    /** Made up, for a newcomer to try the desk on. Nothing is ever sent about it. */
    isSample: integer("is_sample", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("leads_by_assignee").on(table.assigneeId, table.status),
    index("leads_by_fingerprint").on(table.fingerprint, table.createdAt),
    index("leads_not_held").on(table.id).where(isNotHeld),
    index("leads_by_received").on(table.createdAt).where(isNotHeld),
    index("leads_by_deadline").on(leadKeys.deadline).where(isNotHeld),
    index("leads_by_value").on(leadKeys.value).where(isNotHeld),
    index("leads_by_campaign").on(leadKeys.campaign).where(isNotHeld),
    index("leads_by_course").on(leadKeys.course).where(isNotHeld),
    index("leads_by_email").on(leadKeys.email),
    index("leads_by_update").on(leadKeys.updated),
    index("leads_by_win").on(table.wonAt).where(isWon),
    index("leads_due").on(leadKeys.due).where(hasWorkDue),
    index("leads_due_by_assignee").on(table.assigneeId, leadKeys.due).where(hasWorkDue),
    index("leads_by_call").on(table.callDueAt).where(hasPromisedCall),
    index("leads_accepted").on(table.nextActionAt).where(hasAcceptanceDue),
    index("leads_by_quote_expiry").on(leadKeys.quoteExpiry).where(hasOpenQuote),
    index("leads_untouched").on(table.id).where(isUntouched),
    index("leads_untouched_by_assignee")
      .on(table.assigneeId)
      .where(sql`${isUntouched} and assignee_id is not null`),
    index("leads_to_fold").on(table.id).where(needsReindexing),
    index("leads_made_up").on(table.id).where(isMadeUp),
    index("leads_by_repeat_of")
      .on(table.repeatOf)
      .where(sql`repeat_of is not null`),
    index("leads_by_submission")
      .on(table.submissionHash, table.createdAt)
      .where(sql`submission_hash is not null`),
    index("leads_by_filters").on(table.status, leadKeys.formType, table.undelivered),
  ],
);

/** A column that ties a row to a lead, so that deleting the lead deletes the row. */
export const leadId = (name = "lead_id"): SQLiteIntegerBuilderInitial<string> =>
  integer(name).references(() => leads.id, { onDelete: "cascade" });

export type LeadRow = typeof leads.$inferSelect;
export type NewLead = Pick<
  LeadRow,
  | "reference"
  | "createdAt"
  | "status"
  | "heldReason"
  | "botCheckFault"
  | "fingerprint"
  | "receiptSecret"
  | "receiptExpiresAt"
  | "searchText"
  | "data"
  | "repeatOf"
  | "submissionHash"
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
    originalId: leadId("original_id").notNull(),
    expiresAt: integer("expires_at").notNull(),
    lead: text("lead", { mode: "json" }).$type<NewLead>().notNull(),
  },
  (table) => [
    index("repeats_by_original").on(table.originalId),
    index("repeats_by_expiry").on(table.expiresAt),
  ],
);

/** Every address and number that a lead has or once had, so that one person's leads can be found. */
export const contacts = sqliteTable(
  "lead_contacts",
  {
    leadId: leadId().notNull(),
    role: text("role").$type<Contact["role"]>().notNull(),
    kind: text("kind").$type<Contact["kind"]>().notNull(),
    value: text("value").notNull(),
    /** The part of the value that every way of writing it shares. */
    ending: text("ending").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.leadId, table.role, table.kind, table.value] }),
    index("lead_contacts_by_ending").on(table.ending, table.leadId),
  ],
);

/** All that happened to a lead, apart from its arrival and its notes. */
export const timeline = sqliteTable(
  "timeline",
  {
    id: integer("id").primaryKey(),
    leadId: leadId().notNull(),
    at: integer("at").notNull(),
    by: text("by").notNull(),
    activity: text("happening", { mode: "json" }).$type<Activity>().notNull(),
    /** Made by the page, so that an action sent twice is done once. Only an action's first entry has it. */
    actionId: text("action_id"),
    undo: text("undo", { mode: "json" }).$type<{ before: Work; after: Work }>(),
  },
  (table) => [
    index("timeline_by_lead").on(table.leadId),
    uniqueIndex("timeline_by_action")
      .on(table.leadId, table.actionId)
      .where(sql`action_id is not null`),
  ],
);

/** D1's export turns a typed "\n" into a line break in any text that has one, so breaks are stored as U+2028. */
const lines = customType<{ data: string; driverData: string }>({
  dataType: () => "text",
  toDriver: (typed) => typed.replaceAll("\n", "\u2028"),
  fromDriver: (stored) => stored.replaceAll("\u2028", "\n"),
});

export const notes = sqliteTable(
  "notes",
  {
    id: integer("id").primaryKey(),
    leadId: leadId().notNull(),
    at: integer("at").notNull(),
    text: lines("text").notNull(),
    /** Before there were accounts, every note was written with the key. */
    by: text("by").notNull().default("Staff key"),
    actionId: text("action_id"),
    /** `null` until a note of an earlier release is folded. */
    searchText: text("search_text"),
  },
  (table) => [
    index("notes_by_lead").on(table.leadId),
    uniqueIndex("notes_by_action")
      .on(table.leadId, table.actionId)
      .where(sql`action_id is not null`),
    index("notes_to_fold")
      .on(table.id)
      .where(sql`search_text is null`),
  ],
);

export const destinations = sqliteTable("destinations", {
  /** Never used twice, since it names the destination's Relay object. */
  id: integer("id").primaryKey({ autoIncrement: true }),
  kind: text("kind").$type<Channel>().notNull(),
  name: text("name").notNull(),
  url: text("url"),
  events: text("events", { mode: "json" }).$type<QueuedType[]>().notNull(),
  state: text("state").$type<DestinationState>().notNull(),
  signingSecret: text("signing_secret").notNull(),
  /** Replaced secrets, which sign beside the new one until their time is up. */
  oldSecrets: text("old_secrets", { mode: "json" })
    .$type<{ secret: string; until: number }[]>()
    .notNull()
    .default([]),
  authorization: text("authorization"),
  /** When the URL was last saved. */
  changedAt: integer("changed_at"),
  /** The site's origin when staff saved it. The relay has no request to build a link from. */
  savedFromOrigin: text("saved_from_origin"),
  /** Rises whenever staff restart it, so that an attempt from before then cannot slow or pause it. */
  version: integer("version").notNull().default(0),
  /** What its recent attempts have shown of the receiver. */
  pace: text("pace", { mode: "json" }).$type<Partial<Pace>>().notNull().default({}),
});

export type DestinationRow = typeof destinations.$inferSelect;

/** One message for one destination. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer("id").primaryKey(),
    destinationId: integer("destination_id")
      .notNull()
      .references(() => destinations.id, { onDelete: "cascade" }),
    /** `null` for a notice, and for the news that a lead was deleted. */
    leadId: leadId(),
    /** A thread's messages reach a destination in order. It is the lead's reference, or a notice's own id. */
    thread: text("thread").notNull(),
    /** The `webhook-id`. */
    messageId: text("message_id").notNull(),
    type: text("type").$type<EventType>().notNull(),
    state: text("state").$type<DeliveryState>().notNull(),
    /** Whether an earlier message of its thread is pending. */
    isBlocked: integer("is_blocked", { mode: "boolean" }).notNull().default(false),
    /** When its wait began. It is not sent before then. */
    queuedAt: integer("queued_at").notNull(),
    /** When its seven days began: on queueing, and again whenever staff restart it. */
    startedAt: integer("started_at").notNull(),
    /** Since `startedAt`. */
    failures: integer("failures").notNull().default(0),
    /** 0 while it is fresh, which puts it ahead of the backlog. */
    nextAttemptAt: integer("next_attempt_at").notNull().default(0),
    body: text("body").notNull(),
  },
  (table) => [
    uniqueIndex("outbox_by_thread").on(table.thread, table.destinationId, table.messageId),
    index("outbox_by_turn").on(table.thread, table.state, table.destinationId),
    index("outbox_by_lead").on(table.leadId),
    index("outbox_by_state").on(table.destinationId, table.state, table.queuedAt),
    index("outbox_by_due")
      .on(table.destinationId, table.nextAttemptAt)
      .where(sql`state = 'pending' and is_blocked = 0`),
  ],
);

export type OutboxRow = typeof outbox.$inferSelect;

export const attempts = sqliteTable(
  "outbox_attempts",
  {
    id: integer("id").primaryKey(),
    deliveryId: integer("delivery_id")
      .notNull()
      .references(() => outbox.id, { onDelete: "cascade" }),
    destinationId: integer("destination_id").notNull(),
    at: integer("at").notNull(),
    url: text("url").notNull(),
    status: integer("status"),
    durationMs: integer("duration_ms").notNull(),
    reply: text("reply").notNull(),
    wasAccepted: integer("was_accepted", { mode: "boolean" }).notNull(),
  },
  (table) => [
    index("outbox_attempts_by_delivery").on(table.deliveryId),
    index("outbox_attempts_by_destination").on(table.destinationId),
  ],
);
