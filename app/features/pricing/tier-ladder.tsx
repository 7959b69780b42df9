import type { ReactNode } from "react";
import { routeStyles } from "#app/features/pricing/quote/route-styles.tsx";
import { Bar } from "#app/ui/bar.tsx";
import { headlineCourses } from "#content/price-examples.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { requirePriceRow, type TieredRoute, priceTiers } from "#domain/pricing/price-book.ts";

/** How one course's price falls as the quantity rises. */
export function TierLadder({ route }: { route: TieredRoute }): ReactNode {
  const row = requirePriceRow(headlineCourses.lifeguard);
  const prices = row[route];
  if (!prices) return null;
  return (
    <figure>
      <figcaption className="mb-4">
        <p className="eyebrow">Price per person, by quantity</p>
        <p className="font-display text-xl font-bold">{row.name}</p>
      </figcaption>
      {prices.map((cents, tier) => (
        <p
          key={tier}
          className="grid grid-cols-[3.5rem_1fr_4.75rem] items-center gap-2 py-1 tabular-nums"
        >
          <span className="muted text-sm">{priceTiers[tier]?.label}</span>
          <Bar value={cents} max={Math.max(...prices)} colour={routeStyles[route].colour} />
          <strong className="text-right">{formatMoney(cents)}</strong>
        </p>
      ))}
    </figure>
  );
}
