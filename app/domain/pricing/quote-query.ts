import { priceRows, type PriceRow } from "#content/prices.ts";
import { parseQuantity } from "#domain/input/quantity.ts";
import { findPriceRow } from "./price-book.ts";
import type { QuoteLine } from "./quote.ts";

const campaignTag =
  /^(?:(?:utm|mc|gad|hsa|mtm|pk)_\w+|_\w+|\w*clk?id|[gw]braid|gclsrc|srsltid|igshid|mkt_tok|li_fat_id|epik|ref)$/i;

/** The courses whose holder can teach a ticket's class. */
export const instructorRows = priceRows.filter(({ formId }) =>
  /_(?:instructor|trainer|director)$/.test(formId),
);

export type Quote = {
  /** The lines that count, in the price book's order. */
  lines: QuoteLine[];
  instructor: PriceRow | undefined;
  /** Rows whose quantity cannot be read. */
  badQuantities: PriceRow[];
  /** Ids that the price book does not have. */
  unknownIds: string[];
};

/** False when the query is empty or holds only campaign tags: the page is then the empty quote. */
export function hasQuoteInput(query: URLSearchParams): boolean {
  return [...query.keys()].some((name) => !campaignTag.test(name));
}

/** The last value wins, as a pressed button follows its line's input in a submitted form. */
function typedValue(query: URLSearchParams, name: string): string {
  return query.getAll(name).at(-1) ?? "";
}

/** What each of the quote's fields holds, readable or not. Empty fields are left out. */
export function quoteFields(query: URLSearchParams): Record<string, string> {
  const names = [...priceRows.map(({ id }) => id), "instructor"];
  return Object.fromEntries(
    names.map((name) => [name, typedValue(query, name)]).filter(([, value]) => value),
  );
}

/** Reads `?<row id>=<quantity>&instructor=<row id>`. A faulty line never spoils the others. */
export function readQuote(query: URLSearchParams): Quote {
  const lines: QuoteLine[] = [];
  const badQuantities: PriceRow[] = [];
  for (const row of priceRows) {
    const quantity = parseQuantity(typedValue(query, row.id));
    if (quantity === null) badQuantities.push(row);
    else if (quantity > 0) lines.push({ row, quantity });
  }

  const instructorId = typedValue(query, "instructor");
  const instructor = instructorRows.find(({ id }) => id === instructorId);
  const unknownIds = [...new Set(query.keys())].filter(
    (name) => name !== "instructor" && !campaignTag.test(name) && !findPriceRow(name),
  );
  if (instructorId && !instructor) unknownIds.push(`instructor=${instructorId}`);
  return { lines, instructor, badQuantities, unknownIds };
}
