import type { PriceRow } from "#content/prices.ts";
import { unitPrice, type QuoteRoute } from "./price-book.ts";
import { topTierMinimum } from "./price-tiers.ts";

/** A route's best price. An "as low as" claim is in whole dollars, rounded up so that it holds. */
export function headlinePrice(row: PriceRow, route: QuoteRoute): number | null {
  const cents = unitPrice(row, route, topTierMinimum);
  return cents === null || route === "individual" ? cents : Math.ceil(cents / 100) * 100;
}
