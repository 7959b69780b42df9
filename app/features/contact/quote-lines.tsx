import type { ReactNode } from "react";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { usePrices } from "#app/shell/use-prices.ts";
import type { PriceRow } from "#content/prices.ts";
import { parseQuantity } from "#domain/input/quantity.ts";
import { quoteLinesOf, wayToBuyOf } from "#domain/lead/quote-request.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { findPriceRow, wayTitles } from "#domain/pricing/price-book.ts";
import { priceQuote, type QuoteLine } from "#domain/pricing/quote.ts";
import { Checkbox, QuantityRow } from "./controls.tsx";
import { useAnswer, useStartingValues } from "./form-state.ts";

export function useQuoteLines(): QuoteLine[] {
  const typed = Object.entries(useAnswer("quoteLines") ?? {});
  return quoteLinesOf(
    usePrices(),
    Object.fromEntries(typed.map(([id, count]) => [id, parseQuantity(count ?? "")])),
  );
}

export function QuoteLines({
  rows,
  onRemove,
}: {
  rows: PriceRow[];
  onRemove: (row: PriceRow) => void;
}): ReactNode {
  const prices = usePrices();
  const hydrated = useHydrated();
  const formType = useAnswer("formType");
  const way = wayToBuyOf(formType, useAnswer("trainingMethod"));
  const offeredInstructor = findPriceRow(prices, useStartingValues().quoteInstructor);
  const priced = priceQuote(
    useQuoteLines(),
    way,
    findPriceRow(prices, useAnswer("quoteInstructor")),
  );

  return (
    <fieldset className="min-w-0 rounded-xl bg-aqua-50 p-4 sm:p-5">
      <legend className="eyebrow float-left mb-1 w-full">Your quote</legend>
      <div className="clear-both">
        {rows.map((row) => {
          const line = priced.lines.find((candidate) => candidate.row === row);
          return (
            <QuantityRow key={row.id} name={`quoteLines.${row.id}`} label={row.name}>
              <p className="muted flex flex-wrap items-center gap-x-3 text-sm tabular-nums">
                {line &&
                  (line.unitCents === null
                    ? formatPrice(null)
                    : `${formatPrice(line.unitCents)} each, ${formatPrice(line.totalCents)}`)}
                <button
                  type="button"
                  className={`link min-h-6 ${hydrated ? "" : "invisible"}`}
                  aria-label={`Remove ${row.name}`}
                  onClick={() => onRemove(row)}
                >
                  Remove
                </button>
              </p>
            </QuantityRow>
          );
        })}
      </div>
      <div className="mt-4 grid gap-4">
        <p className="text-sm">
          Priced as: <strong>{wayTitles[way]}</strong>.
          {formType === "employer" && " This follows the training method below."}
        </p>
        {offeredInstructor && way === "tickets" && (
          <Checkbox name="quoteInstructor" value={offeredInstructor.id}>
            {`Certify our instructor too: ${offeredInstructor.name}, ${formatPrice(offeredInstructor.individual)}`}
          </Checkbox>
        )}
        <p className="flex items-baseline justify-between gap-3 font-semibold" aria-live="polite">
          Estimated total
          <span className="font-display text-2xl tabular-nums">
            {formatPrice(priced.totalCents)}
          </span>
        </p>
      </div>
    </fieldset>
  );
}
