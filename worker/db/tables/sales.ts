import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { QuoteDraft } from "#domain/quotes/draft.ts";
import type { Acceptance, QuoteDocument, QuoteState } from "#domain/quotes/quote.ts";
import { leadId } from "#worker/db/schema.ts";

export const quotes = sqliteTable(
  "quotes",
  {
    id: integer("id").primaryKey(),
    leadId: leadId().notNull(),
    /** Not a hash, since staff copy the link whenever they like. */
    token: text("token").notNull().unique(),
    state: text("state").$type<QuoteState>().notNull(),
    document: text("document", { mode: "json" }).$type<QuoteDocument>().notNull(),
    /** What staff typed, for a revision to start from. */
    draft: text("draft", { mode: "json" }).$type<QuoteDraft>().notNull(),
    acceptance: text("acceptance", { mode: "json" }).$type<Acceptance>(),
  },
  (table) => [index("quotes_by_lead").on(table.leadId)],
);

/** The link in a confirmation. It works only while the lead still has the address that it was sent to. */
export const requestLinks = sqliteTable(
  "request_links",
  {
    hash: text("hash").primaryKey(),
    leadId: leadId().notNull(),
    email: text("email").notNull(),
    expiresAt: integer("expires_at").notNull(),
    /** The confirmation that carried it. */
    messageId: text("message_id"),
  },
  (table) => [
    index("request_links_by_lead").on(table.leadId),
    index("request_links_by_expiry").on(table.expiresAt),
  ],
);

/** The last day's confirmations, for their limits. It outlives a deleted lead, so it holds only a hash of each mailbox. */
export const confirmations = sqliteTable(
  "confirmations",
  {
    mailbox: text("mailbox").notNull(),
    messageId: text("message_id").notNull(),
    at: integer("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.mailbox, table.messageId] })],
);
