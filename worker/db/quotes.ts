import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Acceptance, QuoteRecord, QuoteState } from "#domain/quotes/quote.ts";
import { selectRow, type Database, type Statement } from "./database.ts";
import { quotes } from "./sale-tables.ts";
import { leads } from "./schema.ts";

/** A quote only ever changes with its lead, in the same batch. */
export type QuoteChange = {
  /** What becomes of the lead's issued quote, if it has one. */
  ending?: { state: Exclude<QuoteState, "issued">; acceptance?: Acceptance };
  issuing?: Pick<QuoteRecord, "token" | "document" | "draft">;
};

export function quoteStatements(
  db: Database,
  { ending, issuing }: QuoteChange,
  whichLead: SQL | undefined,
): Statement[] {
  const isIssued = and(
    eq(quotes.leadId, db.select({ id: leads.id }).from(leads).where(whichLead)),
    eq(quotes.state, "issued"),
  );
  return [
    ...(ending ? [db.update(quotes).set(ending).where(isIssued)] : []),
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
    .where(and(eq(quotes.leadId, leadId), eq(quotes.state, "issued")))
    .get();
}
