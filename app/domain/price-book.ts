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
