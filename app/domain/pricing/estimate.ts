import { tierMinimums } from "#content/price-tiers.ts";
import type { PriceRow } from "#content/prices.ts";
import { formatMoney } from "./money.ts";
import type { Prepayment } from "./offers.ts";
import { unitPrice, type WayToBuy, type TieredWay } from "./ways-to-buy.ts";

export type CountedRow = { row: PriceRow; quantity: number };
export type CountedCourse = { courseId: string; courseTitle: string; quantity: number };

/** Names and amounts are copied in, so that a later price change leaves a lead as it was. `null` is an amount with no published price. */
export type Estimate = {
  way: WayToBuy;
  lines: {
    rowId: string;
    name: string;
    quantity: number;
    unitCents: number | null;
    totalCents: number | null;
  }[];
  instructor?: { rowId: string; name: string; totalCents: number | null };
  totalCents: number | null;
  /** People whom the total leaves out, because their exact course is not known. */
  unpriced?: CountedCourse[];
  /** One seat of `rowId` is free, as the instructor or else on its line, and these tickets are prepaid. */
  offer?: Prepayment & { rowId: string; totalCents: number };
};

/** One unpriced part leaves the whole without a total, so that it cannot look cheap. */
export function withTotal(estimate: Omit<Estimate, "totalCents">): Estimate {
  const totalCents = [...estimate.lines, estimate.instructor, estimate.offer]
    .map((part) => (part ? part.totalCents : 0))
    .reduce((sum, cents) => (sum === null || cents === null ? null : sum + cents), 0);
  return { ...estimate, totalCents };
}

export function priceEstimate(rows: CountedRow[], way: WayToBuy, instructor?: PriceRow): Estimate {
  return withTotal({
    way,
    lines: rows.map(({ row, quantity }) => {
      const unitCents = unitPrice(row, way, quantity);
      const totalCents = unitCents === null ? null : unitCents * quantity;
      return { rowId: row.id, name: row.name, quantity, unitCents, totalCents };
    }),
    instructor:
      instructor && way === "tickets"
        ? { rowId: instructor.id, name: instructor.name, totalCents: instructor.individual }
        : undefined,
  });
}

export type CheaperOrder = { quantity: number; totalCents: number; savedCents: number };

/** The cheapest larger order, if it costs less than this one. Of equals, the smallest. */
export function cheaperOrder({ row, quantity }: CountedRow, way: TieredWay): CheaperOrder | null {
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
