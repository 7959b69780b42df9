import { useState } from "react";
import { flushSync } from "react-dom";
import { useFormContext } from "react-hook-form";
import { usePrices } from "#app/shell/use-prices.ts";
import type { PriceRow } from "#content/prices.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { useStartingValues } from "./form-state.ts";
import type { FormValues } from "./form-values.ts";

type QuoteRows = {
  rows: PriceRow[];
  add: (row: PriceRow) => void;
  remove: (row: PriceRow) => void;
};

/** The price rows that have a line on the form. A line stays while its count is being retyped. */
export function useQuoteRows(): QuoteRows {
  const { getValues, setValue } = useFormContext<FormValues>();
  const { quoteLines } = useStartingValues();
  const prices = usePrices();
  const [edited, setEdited] = useState<PriceRow[]>();
  const rows = edited ?? prices.filter(({ id }) => quoteLines?.[id]);

  function show(next: PriceRow[]): void {
    // While there are lines, an individual's course is the first of them.
    const course = findExactCourse(next[0]?.id);
    if (course) {
      setValue("courseInterest", course.formId);
      setValue("exactCourse", course.id);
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
