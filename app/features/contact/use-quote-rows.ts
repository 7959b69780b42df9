import { useState } from "react";
import { flushSync } from "react-dom";
import { useFormContext } from "react-hook-form";
import { priceRows, type PriceRow } from "#content/prices.ts";
import { useStartingValues } from "./form-state.ts";
import { courseValuesOf } from "./form-values.ts";

type QuoteRows = {
  rows: PriceRow[];
  add: (row: PriceRow) => void;
  remove: (row: PriceRow) => void;
};

/** The price rows that have a line on the form. A line stays while its count is being retyped. */
export function useQuoteRows(): QuoteRows {
  const { getValues, setValue } = useFormContext();
  const { quoteLines } = useStartingValues();
  const [edited, setEdited] = useState<PriceRow[]>();
  const rows = edited ?? priceRows.filter(({ id }) => quoteLines?.[id]);

  function show(next: PriceRow[]): void {
    // While there are lines, an individual's course is the first of them.
    for (const [name, value] of Object.entries(courseValuesOf(next[0]?.id))) {
      // One at a time: the exact course's options appear only once its course is shown.
      flushSync(() => setValue(name, value));
    }
    flushSync(() => setEdited(next));
  }

  function add(row: PriceRow): void {
    // A count already typed for the whole course moves to its first exact line.
    setValue(`quoteLines.${row.id}`, getValues(`courseQuantities.${row.formId}`) || "1");
    setValue(`courseQuantities.${row.formId}`, "");
    show([...rows, row]);
  }

  function remove(row: PriceRow): void {
    setValue(`quoteLines.${row.id}`, "");
    show(rows.filter((other) => other !== row));
    const [forGroup, forOne] = ["add-exact-course", "courseInterest"];
    document.getElementById(getValues("formType") === "employer" ? forGroup : forOne)?.focus();
  }

  return { rows, add, remove };
}
