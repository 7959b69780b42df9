import { courseGroups, formCourses } from "#content/form-courses.ts";
import type { PriceRow } from "#content/prices.ts";
import type { PriceBook } from "./price-book.ts";
export type PriceGroup = { id: string; title: string; rows: PriceRow[] };

const groupOf = (row: PriceRow): string | undefined =>
  formCourses.find(({ id }) => id === row.formId)?.group;

/** The price book as its tables. */
export function priceGroups(prices: PriceBook): PriceGroup[] {
  return Object.entries(courseGroups).map(([id, { title }]) => ({
    id,
    title,
    rows: prices.filter((row) => groupOf(row) === id),
  }));
}
