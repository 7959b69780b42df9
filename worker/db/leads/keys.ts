import { sql } from "drizzle-orm";
import { noCampaign, noCourse, severalCourses } from "#domain/staff/lead-query.ts";

// SQLite uses an index on an expression, or a partial one, only for a query that has the same text with
// nothing bound. So the indexes and the queries both take theirs from here. Changing one needs a migration.

export const leadKeys = {
  formType: sql<string>`(data ->> 'formType')`,
  /** A lead with none comes last. */
  deadline: sql<string>`coalesce(nullif(data ->> 'certificationDate', ''), '9999-12-31')`,
  /** As `valueOf`, with -1 for unknown. */
  value: sql<number>`coalesce(won_cents, iif(latest_quote ->> 'state' <> 'withdrawn' and not is_quote_expired, latest_quote ->> 'totalCents', null), iif(data -> 'quote' is null, data ->> 'priceCents', data ->> '$.quote.totalCents'), -1)`,
  campaign: sql<string>`coalesce(data ->> '$.attribution.utm_campaign', data ->> 'source', '${sql.raw(noCampaign)}') collate nocase`,
  /** The one course of `orderOf`. This and `value` read the stored fields themselves, since an index must be SQL. */
  course: sql<string>`iif(data -> '$.employerCoursesData[1]' is null, coalesce(data ->> 'courseInterest', data ->> '$.employerCoursesData[0].courseId', '${sql.raw(noCourse)}'), '${sql.raw(severalCourses)}')`,
  email: sql<string>`lower(data ->> 'email')`,
  quoteExpiry: sql<string>`(latest_quote ->> 'expiresOn')`,
  updated: sql<number>`coalesce(updated_at, created_at)`,
  due: sql<number>`min(coalesce(call_due_at, 1e15), coalesce(next_action_at, 1e15), coalesce(quote_due_at, 1e15))`,
};

export const isNotHeld = sql`status <> 'held'`;
export const hasWorkDue = sql`coalesce(call_due_at, next_action_at, quote_due_at) is not null`;
// The "= 1" of these two keeps SQLite off the index of statuses, which would not give their order.
export const isWon = sql`(status = 'won') = 1`;
export const isUntouched = sql`(status = 'new' and next_action_at is null) = 1`;
export const hasPromisedCall = sql`call_due_at is not null and status <> 'held'`;
export const hasAcceptanceDue = sql`next_action_at is not null and latest_quote ->> 'state' = 'accepted'`;
export const hasOpenQuote = sql`latest_quote ->> 'state' = 'issued' and is_quote_expired = 0`;

/** Raise it whenever `searchTextOf` or `contactsIn` changes, and every lead is indexed again. */
export const indexVersion = 2;
export const needsReindexing = sql`is_searchable < ${sql.raw(String(indexVersion))}`;

export const isMadeUp = sql`is_sample = 1`;
