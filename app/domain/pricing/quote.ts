import { tierMinimums } from "#content/price-tiers.ts";
import type { PriceRow } from "#content/prices.ts";
import { formatMoney } from "./money.ts";
import { unitPrice, type WayToBuy, type TieredWay } from "./ways-to-buy.ts";

export type QuoteLine = { row: PriceRow; quantity: number };

/** `null` stands for an amount with no published price. */
export type PricedQuote = {
  lines: (QuoteLine & { unitCents: number | null; totalCents: number | null })[];
  /** `null` unless an instructor with a published price is added to tickets. */
  instructorCents: number | null;
  totalCents: number | null;
};

/** One unpriced part leaves the whole without a total, so that it cannot look cheap. */
export function sumOf(parts: (number | null)[]): number | null {
  return parts.reduce((sum, part) => (sum === null || part === null ? null : sum + part), 0);
}

export function priceQuote(lines: QuoteLine[], way: WayToBuy, instructor?: PriceRow): PricedQuote {
  const added = way === "tickets" ? instructor : undefined;
  const instructorCents = added?.individual ?? null;
  const priced = lines.map(({ row, quantity }) => {
    const unitCents = unitPrice(row, way, quantity);
    const totalCents = unitCents === null ? null : unitCents * quantity;
    return { row, quantity, unitCents, totalCents };
  });
  const totalCents = sumOf([added ? instructorCents : 0, ...priced.map((line) => line.totalCents)]);
  return { lines: priced, instructorCents, totalCents };
}

export type CheaperOrder = { quantity: number; totalCents: number; savedCents: number };

/** The cheapest larger order, if it costs less than this one. Of equals, the smallest. */
export function cheaperOrder({ row, quantity }: QuoteLine, way: TieredWay): CheaperOrder | null {
  const costOf = (seats: number): number => seats * (unitPrice(row, way, seats) ?? NaN);
  // Within a tier the total only rises, so the cheapest order starts one. An unpriced tier never compares as cheaper.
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
