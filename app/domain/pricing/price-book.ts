import { priceRows, type PriceRow } from "#content/prices.ts";
import type { WayToBuy } from "./ways-to-buy.ts";

/** The prices in force. It is always passed in: by `usePrices` in pages, and `freshEdition` in the Worker. */
export type PriceBook = readonly PriceRow[];

/** What a row is, apart from what it costs. */
export type RowFacts = Omit<PriceRow, WayToBuy>;

/** The amounts of each row that an owner has changed. `null` if they cannot be known just now. */
export type PriceChanges = Record<string, Pick<PriceRow, WayToBuy>> | null;

export function priceBookWith(changes: PriceChanges): PriceBook {
  const unknown = { individual: null, onsite: null, tickets: null };
  return priceRows.map((row) => ({ ...row, ...(changes ? changes[row.id] : unknown) }));
}

/** The rows without their amounts, for reading links and forms, which no price affects. */
export const listedRows: readonly RowFacts[] = priceRows;

export function findPriceRow<Row extends RowFacts>(
  rows: readonly Row[],
  id: unknown,
): Row | undefined {
  return rows.find((row) => row.id === id);
}

/** For an id written in the site's own content, where a missing row is a mistake. */
export function requirePriceRow(prices: PriceBook, id: string): PriceRow {
  const row = findPriceRow(prices, id);
  if (!row) throw new Error(`content/prices.ts has no row "${id}"`);
  return row;
}
