import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Values } from "#domain/edition/entries.ts";

/** Never changed or deleted. The one with the highest id is in force. */
export const editions = sqliteTable("editions", {
  id: integer("id").primaryKey(),
  at: integer("at").notNull(),
  by: text("by").notNull(),
  /** Every value that differs from its starting one. */
  changes: text("changes", { mode: "json" }).$type<Values>().notNull(),
});

export const logos = sqliteTable("logos", {
  hash: text("hash").primaryKey(),
  type: text("type").notNull(),
  base64: text("base64").notNull(),
});
