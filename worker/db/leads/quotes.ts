import { and, eq, exists, lt, sql, type SQL } from "drizzle-orm";
import type { Plan } from "#domain/changes/plan.ts";
import { isInForce, type QuoteRecord } from "#domain/quotes/quote.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { leads, type LeadRow } from "#worker/db/schema.ts";
import { quotes } from "#worker/db/tables/sales.ts";
import { hasOpenQuote, leadKeys } from "./keys.ts";

/** Only a lead's latest quote can be open or accepted. */
const latestQuoteId = (leadId: number): SQL =>
  sql`(select max(id) from ${quotes} where lead_id = ${leadId})`;

/** Keeps the quotes' own rows in step with what the lead says of its latest. */
export function quoteStatements(
  db: Database,
  { id, latestQuote: before }: Pick<LeadRow, "id" | "latestQuote">,
  { work, quote }: Plan,
  whichLead: SQL | undefined,
): Statement[] {
  const { acceptance, issuing } = quote ?? {};
  const state = issuing && isInForce(before) ? "replaced" : !issuing && work?.latestQuote?.state;
  const isLatest = and(
    eq(quotes.id, latestQuoteId(id)),
    exists(db.select({ id: leads.id }).from(leads).where(whichLead)),
  );
  return [
    ...(state && state !== before?.state
      ? [db.update(quotes).set({ state, acceptance }).where(isLatest)]
      : []),
    ...(issuing
      ? [
          db
            .insert(quotes)
            .select(
              sql`${selectRow(quotes, { ...issuing, leadId: leads.id, state: "issued" })} from ${leads} where ${whichLead}`,
            ),
        ]
      : []),
  ];
}

/** Takes each quote whose last day has passed out of its lead's place in the order of values. */
export function noteExpiredQuotes(db: Database, today: string): Statement {
  return db
    .update(leads)
    .set({ isQuoteExpired: true })
    .where(and(hasOpenQuote, lt(leadKeys.quoteExpiry, today)));
}

export const quoteColumns = {
  token: quotes.token,
  state: quotes.state,
  document: quotes.document,
  draft: quotes.draft,
  acceptance: quotes.acceptance,
};

export function findQuote(
  db: Database,
  token: string,
): Promise<(QuoteRecord & { reference: string }) | undefined> {
  return db
    .select({ ...quoteColumns, reference: leads.reference })
    .from(quotes)
    .innerJoin(leads, eq(leads.id, quotes.leadId))
    .where(eq(quotes.token, token))
    .get();
}

export function findIssuedQuote(db: Database, leadId: number): Promise<QuoteRecord | undefined> {
  return db
    .select(quoteColumns)
    .from(quotes)
    .where(and(eq(quotes.id, latestQuoteId(leadId)), eq(quotes.state, "issued")))
    .get();
}
