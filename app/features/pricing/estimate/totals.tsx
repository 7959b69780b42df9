import type { ReactNode } from "react";
import { href } from "react-router";
import { wayStyles } from "#app/features/pricing/way-styles.ts";
import { Bar } from "#app/ui/bar.tsx";
import type { PriceRow } from "#content/prices.ts";
import { priceEstimate, type CountedRow, type Estimate } from "#domain/pricing/estimate.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { waysToBuy } from "#domain/pricing/ways-to-buy.ts";

export type WayTotal = Estimate & {
  /** The total as it is shown; empty until there is a line. */
  amount: string;
  /** What a `Bar` needs to draw this total beside the others. */
  bar: { value: number; max: number };
};

export function wayTotals(lines: CountedRow[], instructor?: PriceRow): WayTotal[] {
  // An instructor with nobody to teach is not yet an order.
  const added = lines.length > 0 ? instructor : undefined;
  const priced = waysToBuy.map((way) => priceEstimate(lines, way, added));
  const max = Math.max(...priced.map(({ totalCents }) => totalCents ?? 0));
  return priced.map((total) => ({
    ...total,
    amount: lines.length > 0 ? formatPrice(total.totalCents) : "",
    bar: { value: total.totalCents ?? 0, max },
  }));
}

/** Keeps the totals in sight on a phone, where the estimate is below the courses. On a very short screen it would hide them. */
export function TotalsStrip({ totals }: { totals: WayTotal[] }): ReactNode {
  const hasTotals = totals.some(({ amount }) => amount);
  return (
    <div
      data-stuck-to-bottom
      className={`on-navy bottom-2 mt-5 flex items-center gap-3 rounded-2xl p-3 shadow-lift lg:not-noscript:sr-only print:hidden ${hasTotals ? "[@media(min-height:30rem)]:sticky" : ""}`}
    >
      <div role="status" className="grid min-w-0 flex-1 gap-0.5 text-xs tabular-nums">
        {totals.map(({ way, amount, bar }) => (
          <p
            key={way}
            className="grid grid-cols-[4.5rem_1fr_minmax(4.5rem,auto)] items-center gap-1"
          >
            <span className="muted">{wayStyles[way].label}</span>
            <Bar thin {...bar} colour={wayStyles[way].colour} />
            <strong className="text-right">{amount}</strong>
          </p>
        ))}
      </div>
      <button
        formAction={`${href("/quote")}#estimate`}
        className="button button-small px-3 lg:not-noscript:hidden"
      >
        Compare
      </button>
    </div>
  );
}
