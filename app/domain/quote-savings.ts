import { tierMinimums } from "#content/prices.ts";
import { formatMoney } from "./money.ts";
import { unitPrice, type TieredRoute } from "./price-book.ts";
import type { QuoteLine } from "./quote.ts";

export type CheaperOrder = { quantity: number; totalCents: number; savedCents: number };

/** The cheapest larger order, if it costs less than this one. Of equals, the smallest. */
export function cheaperOrder(
  { row, quantity }: QuoteLine,
  route: TieredRoute,
): CheaperOrder | null {
  const costOf = (seats: number): number => seats * (unitPrice(row, route, seats) ?? 0);
  // Within a tier the total only rises, so the cheapest order starts one.
  const best = tierMinimums
    .filter((minimum) => minimum > quantity)
    .reduce((cheapest, seats) => (costOf(seats) < costOf(cheapest) ? seats : cheapest), quantity);
  if (best === quantity) return null;
  return { quantity: best, totalCents: costOf(best), savedCents: costOf(quantity) - costOf(best) };
}

/** "Save $3,120 (27%)", "$100 more" or "Same price", against buying individually. */
export function describeSaving(cents: number, individualCents: number): string {
  const saved = individualCents - cents;
  if (saved === 0) return "Same price";
  if (saved < 0) return `${formatMoney(-saved)} more`;
  // Rounded down, so that a saving is never overstated.
  const percent = Math.floor((saved * 100) / individualCents);
  return `Save ${formatMoney(saved)}${percent > 0 ? ` (${percent}%)` : ""}`;
}
