import { courseGroupTitles, formCourses } from "#content/form-courses.ts";
import { priceRows, type PriceRow } from "#content/prices.ts";

export type PriceGroup = { id: string; title: string; rows: PriceRow[] };

const groupOf = (row: PriceRow): string | undefined =>
  formCourses.find(({ id }) => id === row.formId)?.group;

/** The price book as its tables. */
export const priceGroups: PriceGroup[] = Object.entries(courseGroupTitles).map(([id, title]) => ({
  id,
  title,
  rows: priceRows.filter((row) => groupOf(row) === id),
}));
