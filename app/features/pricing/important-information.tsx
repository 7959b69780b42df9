import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Ticks } from "#app/ui/ticks.tsx";
import { chartExamples } from "#content/price-examples.ts";
import { onsiteIncludes, ticketRules, tierRule } from "#content/price-terms.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice, type TieredWay } from "#domain/pricing/ways-to-buy.ts";

export function ImportantInformation({ way }: { way: TieredWay }): ReactNode {
  const catalogue = useCatalogue();
  const included = `Each onsite price is all-inclusive: ${onsiteIncludes}.`;
  return (
    <section className="card break-inside-avoid border-aqua-200 bg-aqua-50 p-5 sm:p-7 print:p-4">
      <h2 className="mb-4 text-2xl">Important Information</h2>
      <Ticks
        className="text-sm"
        items={[...(way === "onsite" ? [included] : []), tierRule, ...ticketRules]}
      />
      <ul className="mt-5 grid gap-3 sm:grid-cols-2">
        {chartExamples.map(({ id, quantity }) => {
          const row = requirePriceRow(catalogue, id);
          const cents = unitPrice(row, way, quantity);
          if (cents === null) return null;
          return (
            <li
              key={id}
              className="flex flex-col justify-between rounded-xl bg-white p-4 print:p-0"
            >
              <p className="text-sm leading-snug">{`${quantity} tickets of ${row.name}`}</p>
              <p className="muted mt-1 text-sm">
                <strong className="mr-1.5 font-display text-2xl text-navy-900">{`${formatMoney(cents)} each`}</strong>
                {` ${formatMoney(cents * quantity)} in all`}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
