import { freeCourses, type FreeCourse } from "#content/free-courses.ts";
import { priceRows, type PriceRow } from "#content/prices.ts";
import type { WayToBuy } from "./ways-to-buy.ts";

/** `offer` has the terms on which this course is free, if it ever is. */
export type BookRow = PriceRow & { offer?: FreeCourse };

/** The prices in force. It is always passed in: by `usePrices` in pages, and `freshEdition` in the Worker. */
export type PriceBook = readonly BookRow[];

/** What a row is, apart from what it costs. */
export type RowFacts = Omit<PriceRow, WayToBuy>;

/** The amounts of each row that an owner has changed. `null` if they cannot be known just now. */
export type PriceChanges = Record<string, Pick<PriceRow, WayToBuy>> | null;

/** The figures of each offer that an owner has changed. `null` if they cannot be known just now. */
type OfferChanges = Record<string, Partial<FreeCourse>> | null;

export function priceBookWith(changes: PriceChanges, offers: OfferChanges = {}): PriceBook {
  const unknown = { individual: null, onsite: null, tickets: null };
  return priceRows.map((row) => {
    if (!changes || !offers) return { ...row, ...unknown };
    const offer = Object.values(freeCourses).find(({ rowId }) => rowId === row.id);
    return {
      ...row,
      ...changes[row.id],
      ...(offer && { offer: { ...offer, ...offers[offer.id] } }),
    };
  });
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
