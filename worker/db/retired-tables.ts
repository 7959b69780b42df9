import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { leads } from "./schema.ts";

// Release 1.0.0 writes these until a deploy replaces it, and a trigger copies what it queues to the
// outbox. Nothing else uses them. They are declared so that drizzle-kit does not drop them.

export const oldDeliveries = sqliteTable(
  "deliveries",
  {
    id: text("id").primaryKey(),
    leadId: integer("lead_id")
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    type: text("type").notNull(),
    state: text("state").notNull(),
    startedAt: integer("started_at").notNull(),
    failures: integer("failures").notNull(),
    nextAttemptAt: integer("next_attempt_at").notNull(),
    body: text("body").notNull(),
    waitingSince: integer("waiting_since"),
  },
  (table) => [
    index("deliveries_by_due").on(table.state, table.nextAttemptAt),
    index("deliveries_by_lead").on(table.leadId),
  ],
);

export const oldAttempts = sqliteTable(
  "attempts",
  {
    id: integer("id").primaryKey(),
    deliveryId: text("delivery_id")
      .notNull()
      .references(() => oldDeliveries.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
    status: integer("status"),
    durationMs: integer("duration_ms").notNull(),
    reply: text("reply").notNull(),
  },
  (table) => [index("attempts_by_delivery").on(table.deliveryId)],
);

export const oldEndpoint = sqliteTable("endpoint", {
  id: integer("id").primaryKey(),
  url: text("url"),
  signingSecret: text("signing_secret").notNull(),
  changedAt: integer("changed_at"),
  paused: integer("paused", { mode: "boolean" }).notNull().default(false),
  savedFromOrigin: text("saved_from_origin"),
});
