import type { PriceRow } from "#content/prices.ts";
import { unitPrice, type QuoteRoute } from "./price-book.ts";

export type QuoteLine = { row: PriceRow; quantity: number };

/** `null` stands for an amount with no published price. */
export type PricedRoute = {
  lines: (QuoteLine & { unitCents: number | null; totalCents: number | null })[];
  /** `null` unless an instructor is added to tickets. */
  instructorCents: number | null;
  totalCents: number | null;
};

/** One unpriced line leaves the whole route without a total, so that it cannot look cheap. */
export function priceRoute(
  lines: QuoteLine[],
  route: QuoteRoute,
  instructor?: PriceRow,
): PricedRoute {
  const instructorCents = route === "tickets" && instructor ? instructor.individual : null;
  const priced = lines.map(({ row, quantity }) => {
    const unitCents = unitPrice(row, route, quantity);
    const totalCents = unitCents === null ? null : unitCents * quantity;
    return { row, quantity, unitCents, totalCents };
  });
  const totalCents = priced.reduce<number | null>(
    (sum, line) => (sum === null || line.totalCents === null ? null : sum + line.totalCents),
    instructorCents ?? 0,
  );
  return { lines: priced, instructorCents, totalCents };
}
