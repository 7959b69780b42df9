import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { href } from "react-router";
import { wayStyles } from "#app/features/pricing/way-styles.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Bar } from "#app/ui/bar.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { sampleGroup } from "#content/price-examples.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { wayTotals } from "./totals.tsx";

export const sampleEstimateHref = `${href("/quote")}?${sampleGroup.id}=${sampleGroup.quantity}`;

/** A real estimate in miniature, which opens as one. */
export function SampleEstimate({ className = "" }: { className?: string }): ReactNode {
  const catalogue = useCatalogue();
  const { id, quantity } = sampleGroup;
  const row = requirePriceRow(catalogue, id);
  const totals = wayTotals([{ row, quantity }]);
  return (
    <figure className={`card p-5 shadow-lift sm:p-7 ${className}`}>
      <figcaption>
        <p className="eyebrow">{`For example, ${quantity} people`}</p>
        <p className="font-display text-xl leading-tight font-bold">{row.name}</p>
      </figcaption>
      {totals.map(({ way, amount, bar }) => (
        <div key={way} className="mt-4">
          <p className="mb-1 flex items-end justify-between gap-4 text-sm leading-snug">
            {wayTitles[way]}
            <strong className="text-lg whitespace-nowrap tabular-nums">{amount}</strong>
          </p>
          <Bar {...bar} colour={wayStyles[way].colour} />
        </div>
      ))}
      <a href={sampleEstimateHref} className="link mt-5 inline-flex items-center gap-1 text-sm">
        See what each price covers
        <Icon of={ArrowRight} size={16} />
      </a>
    </figure>
  );
}
