import { formatPrice } from "#domain/pricing/money.ts";
import type { Quote } from "#domain/pricing/quote-query.ts";
import { priceQuote, type PricedQuote } from "#domain/pricing/quote.ts";
import { waysToBuy, type WayToBuy } from "#domain/pricing/ways-to-buy.ts";

export type WayTotal = PricedQuote & {
  way: WayToBuy;
  /** The total as it is shown; empty until there is a line. */
  amount: string;
  /** What a `Bar` needs to draw this total beside the others. */
  bar: { value: number; max: number };
};

export function wayTotals({ lines, instructor }: Pick<Quote, "lines" | "instructor">): WayTotal[] {
  // An instructor with nobody to teach is not yet an order.
  const added = lines.length > 0 ? instructor : undefined;
  const priced = waysToBuy.map((way) => ({ way, ...priceQuote(lines, way, added) }));
  const max = Math.max(...priced.map(({ totalCents }) => totalCents ?? 0));
  return priced.map((total) => ({
    ...total,
    amount: lines.length > 0 ? formatPrice(total.totalCents) : "",
    bar: { value: total.totalCents ?? 0, max },
  }));
}
