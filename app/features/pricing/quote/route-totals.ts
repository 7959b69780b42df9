import { formatPrice } from "#domain/pricing/money.ts";
import { quoteRoutes, type QuoteRoute } from "#domain/pricing/price-book.ts";
import type { Quote } from "#domain/pricing/quote-query.ts";
import { priceRoute, type PricedRoute } from "#domain/pricing/quote.ts";

export type RouteTotal = PricedRoute & {
  route: QuoteRoute;
  /** The total as it is shown; empty until there is a line. */
  amount: string;
  /** What a `Bar` needs to draw this total beside the others. */
  bar: { value: number; max: number };
};

export function routeTotals({
  lines,
  instructor,
}: Pick<Quote, "lines" | "instructor">): RouteTotal[] {
  // An instructor with nobody to teach is not yet an order.
  const added = lines.length > 0 ? instructor : undefined;
  const priced = quoteRoutes.map((route) => ({ route, ...priceRoute(lines, route, added) }));
  const max = Math.max(...priced.map(({ totalCents }) => totalCents ?? 0));
  return priced.map((total) => ({
    ...total,
    amount: lines.length > 0 ? formatPrice(total.totalCents) : "",
    bar: { value: total.totalCents ?? 0, max },
  }));
}
