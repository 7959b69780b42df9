import type { ReactNode } from "react";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import type { PriceRow } from "#content/prices.ts";
import { parseQuantity } from "#domain/input/numbers.ts";
import {
  countedRows,
  estimateOf,
  freeLineOf,
  listCounts,
  wayToBuyOf,
  offeredRow,
} from "#domain/lead/price-order.ts";
import type { CountedRow, Estimate } from "#domain/pricing/estimate.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { Checkbox, QuantityRow } from "./controls.tsx";
import { useAnswer, useStartingValues } from "./form-state.ts";
import type { EstimateRows } from "./use-estimate-rows.ts";

/** Stands beside a price that does not take account of the offer that is ticked. */
export function OfferLeftOut(): ReactNode {
  const offer = useAnswer("offer");
  const free = offeredRow(useCatalogue(), offer);
  if (!offer) return null;
  return (
    <p className="mt-1 text-sm">
      {free
        ? `The offer is for the ${free.name} course, so it is not in this price.`
        : "This is before your offer, which we will go over with you."}
    </p>
  );
}

function useCounts(name: "quoteLines" | "courseQuantities"): Record<string, number | null> {
  const typed = Object.entries(useAnswer(name) ?? {});
  return Object.fromEntries(typed.map(([id, count]) => [id, parseQuantity(count ?? "")]));
}

export function useCountedRows(): CountedRow[] {
  return countedRows(useCatalogue(), useCounts("quoteLines"));
}

/** Selected, so that typing replaces the count and does not add a digit to it. */
export function focusCount(row: PriceRow): void {
  const input = document.querySelector<HTMLInputElement>(`[name="quoteLines.${row.id}"]`);
  input?.focus();
  input?.select();
}

function priceOf(
  { rowId, quantity, unitCents, totalCents }: Estimate["lines"][number],
  estimate: Estimate,
): string {
  const price =
    unitCents === null
      ? formatPrice(null)
      : `${formatPrice(unitCents)} each, ${formatPrice(totalCents)}`;
  if (rowId !== freeLineOf(estimate)) return price;
  return quantity > 1 ? `One is free. The rest: ${price}` : "Free with the offer";
}

const plainLine =
  "flex min-h-16.25 items-center justify-between gap-3 border-b border-sand-200 py-2 leading-snug";

function Total({ lines, offer, totalCents, unpriced }: Estimate): ReactNode {
  const unpublished = lines.filter((line) => line.totalCents === null).map(({ name }) => name);
  const notes = [
    offer &&
      `This includes the offer's ${offer.prepaidTickets} prepaid student tickets, ${formatPrice(offer.totalCents)}.`,
    unpublished.length > 0 &&
      `No price is published for ${unpublished.join(", ")}. We will price it for you.`,
    unpriced && `This leaves out ${listCounts(unpriced)}. Add the exact course to see its price.`,
  ].filter((note) => typeof note === "string");
  return (
    <>
      <p className="flex items-baseline justify-between gap-3 font-semibold">
        Estimated total
        <span className="font-display text-2xl tabular-nums">{formatPrice(totalCents)}</span>
      </p>
      {notes.map((note) => (
        <p key={note} className="mt-1 text-sm">
          {note}
        </p>
      ))}
      {!offer && <OfferLeftOut />}
    </>
  );
}

export function EstimateLines({ listed, rows, add, remove }: EstimateRows): ReactNode {
  const catalogue = useCatalogue();
  const hydrated = useHydrated();
  const formType = useAnswer("formType");
  const methods = {
    formType,
    trainingMethod: useAnswer("trainingMethod"),
    pricingMethod: useAnswer("pricingMethod"),
  };
  const way = wayToBuyOf(methods);
  const offeredInstructor = findPriceRow(catalogue, useStartingValues().quoteInstructor);
  // A course that has exact lines shows no head count, so the one that it had does not count.
  const counts = Object.entries(useCounts("courseQuantities")).filter(
    ([id]) => !rows.some(({ formId }) => formId === id),
  );
  const estimate = estimateOf(catalogue, {
    ...methods,
    offer: useAnswer("offer"),
    courseInterest: useAnswer("courseInterest"),
    exactCourse: useAnswer("exactCourse"),
    courseQuantities: Object.fromEntries(counts),
    quoteLines: useCounts("quoteLines"),
    quoteInstructor: useAnswer("quoteInstructor"),
  });

  function takeOff(row: PriceRow): void {
    remove(row);
    document.getElementById(`undo-${row.id}`)?.focus();
  }
  function putBack(row: PriceRow, count: string): void {
    add(row, count);
    focusCount(row);
  }

  return (
    <fieldset className="min-w-0 rounded-xl bg-aqua-50 p-4 sm:p-5">
      <legend className="eyebrow float-left mb-1 w-full">Your quote</legend>
      <div className="clear-both">
        {listed.map(({ row, removedCount }) => {
          const line = estimate?.lines.find(({ rowId }) => rowId === row.id);
          return removedCount === undefined ? (
            <QuantityRow key={row.id} name={`quoteLines.${row.id}`} label={row.name}>
              <p className="muted flex flex-wrap items-center gap-x-3 text-sm tabular-nums">
                {estimate && line && <span>{priceOf(line, estimate)}</span>}
                <button
                  type="button"
                  className={`link min-h-6 ${hydrated ? "" : "invisible"}`}
                  aria-label={`Remove ${row.name}`}
                  onClick={() => takeOff(row)}
                >
                  Remove
                </button>
              </p>
            </QuantityRow>
          ) : (
            <p key={row.id} className={plainLine}>
              <span className="muted">{`${row.name} was removed.`}</span>
              <button
                id={`undo-${row.id}`}
                type="button"
                className="button button-small flex-none"
                aria-label={`Undo: put back ${row.name}`}
                onClick={() => putBack(row, removedCount)}
              >
                Undo
              </button>
            </p>
          );
        })}
        {rows.length > 0 &&
          estimate?.lines
            .filter(({ rowId }) => !rows.some(({ id }) => id === rowId))
            .map((line) => (
              <p key={line.rowId} className={plainLine}>
                <span>
                  {line.name}{" "}
                  <span className="muted block text-sm tabular-nums">
                    {priceOf(line, estimate)}
                  </span>
                </span>
                <span className="tag flex-none">{`${line.quantity} counted below`}</span>
              </p>
            ))}
      </div>
      {rows.length > 0 && (
        <div className="mt-4 grid gap-4">
          <p className="text-sm">
            Priced as: <strong>{wayTitles[way]}</strong>.
            {formType === "employer" && " This follows your choices below."}
          </p>
          {offeredInstructor && way === "tickets" && (
            <Checkbox name="quoteInstructor" value={offeredInstructor.id}>
              {`Certify our instructor too: ${offeredInstructor.name}, ${estimate?.instructor?.totalCents === 0 ? "free with the offer" : formatPrice(offeredInstructor.individual)}`}
            </Checkbox>
          )}
          <div aria-live="polite">
            {estimate ? <Total {...estimate} /> : "Enter a head count to see the total."}
          </div>
        </div>
      )}
    </fieldset>
  );
}
