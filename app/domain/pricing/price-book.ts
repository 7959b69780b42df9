import { freeCourses, type FreeCourse } from "#content/free-courses.ts";
import type { PriceRow } from "#content/prices.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { WayToBuy } from "./ways-to-buy.ts";

/** `offer` has the terms on which this course is free, if it ever is. */
export type BookRow = PriceRow & { offer?: FreeCourse };

/** What a row is, apart from what it costs. */
export type RowFacts = Omit<PriceRow, WayToBuy>;

/** The amounts of each row that an owner has changed. `null` if they cannot be known just now. */
type PriceChanges = Record<string, Pick<PriceRow, WayToBuy>> | null;

/** The figures of each offer that an owner has changed. `null` if they cannot be known just now. */
type OfferChanges = Record<string, Partial<FreeCourse>> | null;

export function priceBookWith(
  rows: readonly PriceRow[],
  changes: PriceChanges,
  offers: OfferChanges = {},
): BookRow[] {
  const unknown = { individual: null, onsite: null, tickets: null };
  return rows.map((row) => {
    if (!changes || !offers) return { ...row, ...unknown };
    const offer = Object.values(freeCourses).find(({ rowId }) => rowId === row.id);
    return {
      ...row,
      ...changes[row.id],
      ...(offer && { offer: { ...offer, ...offers[offer.id] } }),
    };
  });
}

export function findPriceRow({ rows }: Catalogue, id: unknown): BookRow | undefined {
  return rows.find((row) => row.id === id);
}

/** For an id written in the site's own content, where a missing row is a mistake. */
export function requirePriceRow(catalogue: Catalogue, id: string): PriceRow {
  const row = findPriceRow(catalogue, id);
  if (!row) throw new Error(`content/prices.ts has no row "${id}"`);
  return row;
}

export type PriceGroup = { id: string; title: string; rows: PriceRow[] };

/** The price book as its tables. */
export function priceGroups(catalogue: Catalogue): PriceGroup[] {
  const groupOf = (row: PriceRow): string | undefined =>
    catalogue.formCourses.find(({ id }) => id === row.formId)?.group;
  return Object.entries(catalogue.courseGroups).map(([id, { title }]) => ({
    id,
    title,
    rows: catalogue.rows.filter((row) => groupOf(row) === id),
  }));
}
