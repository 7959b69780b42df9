import type { PriceRow } from "#content/prices.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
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
