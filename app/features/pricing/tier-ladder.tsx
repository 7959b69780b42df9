import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Bar } from "#app/ui/bar.tsx";
import { headlineCourses } from "#content/price-examples.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { priceTiers, type TieredWay } from "#domain/pricing/ways-to-buy.ts";
import { wayStyles } from "./way-styles.ts";

/** How one course's price falls as the quantity rises. */
export function TierLadder({ way }: { way: TieredWay }): ReactNode {
  const row = requirePriceRow(useCatalogue(), headlineCourses.lifeguard);
  const prices = row[way];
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
          <Bar
            value={cents ?? 0}
            max={Math.max(...prices.map(Number))}
            colour={wayStyles[way].colour}
          />
          <strong className="text-right">{formatPrice(cents)}</strong>
        </p>
      ))}
    </figure>
  );
}
