import { courseGroupTitles, formCourses } from "#content/form-courses.ts";
import { priceRows, tierMinimums, type PriceRow } from "#content/prices.ts";

export const routeTitles = {
  individual: "Buying individually",
  onsite: "Onsite group training",
  tickets: "Tickets, taught by your own instructor",
};
export type QuoteRoute = keyof typeof routeTitles;
export const quoteRoutes = Object.keys(routeTitles) as QuoteRoute[];
/** The routes whose price falls as the quantity rises. */
export type TieredRoute = Exclude<QuoteRoute, "individual">;

export function findPriceRow(id: string | null | undefined): PriceRow | undefined {
  return priceRows.find((row) => row.id === id);
}

/** For an id written in the site's own content, where a missing row is a mistake. */
export function requirePriceRow(id: string): PriceRow {
  const row = findPriceRow(id);
  if (!row) throw new Error(`content/prices.ts has no row "${id}"`);
  return row;
}

/** Cents a seat, or `null` where none is published. Each course is tiered on its own quantity. */
export function unitPrice(row: PriceRow, route: QuoteRoute, quantity: number): number | null {
  if (route === "individual") return row.individual;
  const tier = tierMinimums.findLastIndex((minimum) => minimum <= Math.max(quantity, 1));
  return row[route]?.[tier] ?? null;
}

/** A route's best price. An "as low as" claim is in whole dollars, rounded up so that it holds. */
export function headlinePrice(row: PriceRow, route: QuoteRoute): number | null {
  const cents = unitPrice(row, route, topTierMinimum);
  return cents === null || route === "individual" ? cents : Math.ceil(cents / 100) * 100;
}

export type PriceGroup = { id: string; title: string; rows: PriceRow[] };

const groupOf = (row: PriceRow): string | undefined =>
  formCourses.find(({ id }) => id === row.formId)?.group;

/** The price book as its tables. */
export const priceGroups: PriceGroup[] = Object.entries(courseGroupTitles).map(([id, title]) => ({
  id,
  title,
  rows: priceRows.filter((row) => groupOf(row) === id),
}));

/** Each tier with its name: "1–4", "5–9", and so on up to "100+". */
export const priceTiers = tierMinimums.map((minimum, index) => {
  const next = tierMinimums[index + 1];
  return { minimum, label: next ? `${minimum}–${next - 1}` : `${minimum}+` };
});

/** The quantity from which a course is at its lowest price. */
export const topTierMinimum = Math.max(...tierMinimums);
