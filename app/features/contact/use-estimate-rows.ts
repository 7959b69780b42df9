import { useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";
import { useCatalogue } from "#app/shell/use-edition.ts";
import type { PriceRow } from "#content/prices.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { findPriceRow, requirePriceRow } from "#domain/pricing/price-book.ts";
import { useFormState, useStartingValues } from "./form-state.ts";
import type { FormValues } from "./form-values.ts";

/** A line that has `removedCount` has been taken off, and stays in its place to offer Undo. */
type EstimateRow = { row: PriceRow; removedCount?: string };

export type EstimateRows = {
  listed: EstimateRow[];
  /** The rows that count. A line stays while its count is being retyped. */
  rows: PriceRow[];
  add: (row: PriceRow, count?: string) => void;
  remove: (row: PriceRow) => void;
};

const counting = (listed: EstimateRow[]): PriceRow[] =>
  listed.filter(({ removedCount }) => removedCount === undefined).map(({ row }) => row);

export function useEstimateRows(): EstimateRows {
  const { form, starting } = useFormState();
  const { getValues, setValue, subscribe } = form;
  const catalogue = useCatalogue();
  const { quoteLines } = useStartingValues();
  const [edited, setEdited] = useState<EstimateRow[]>();
  // The rows are looked up again, since a new edition may have replaced them.
  const listed: EstimateRow[] =
    edited?.map((line) => ({ ...line, row: requirePriceRow(catalogue, line.row.id) })) ??
    catalogue.rows.filter(({ id }) => quoteLines?.[id]).map((row) => ({ row }));
  const rows = counting(listed);

  /** Puts the row's line in its place, or with no line takes the row off the list. */
  function show(row: PriceRow, line?: EstimateRow): void {
    const others = listed.filter((other) => other.row !== row);
    const next = [...others, ...(line ? [line] : [])].toSorted(
      (a, b) => catalogue.rows.indexOf(a.row) - catalogue.rows.indexOf(b.row),
    );
    // While there are lines, an individual's course is the first of them.
    const first = counting(next)[0];
    const course =
      findExactCourse(catalogue, getValues("exactCourse"))?.priceId === first?.id
        ? undefined
        : findExactCourse(catalogue, first?.id);
    if (course) {
      setValue("courseInterest", course.formId);
      setValue("exactCourse", course.id);
    }
    setEdited(next);
  }

  function add(row: PriceRow, count?: string): void {
    // A count already typed for the whole course starts its first exact line.
    const isFirstOfCourse = !rows.some(({ formId }) => formId === row.formId);
    const typed = isFirstOfCourse ? getValues(`courseQuantities.${row.formId}`) : undefined;
    setValue(`quoteLines.${row.id}`, count ?? (typed || "1"));
    show(row, { row });
  }

  function remove(row: PriceRow): void {
    const removedCount = getValues(`quoteLines.${row.id}`) ?? "";
    setValue(`quoteLines.${row.id}`, "");
    show(row, { row, removedCount });
  }

  // Someone who came for one course and turns out to have a group should not have to find it again.
  const carryCourseOver = useEffectEvent(
    ({ formType, courseInterest, exactCourse, ...values }: FormValues) => {
      const row = findPriceRow(catalogue, findExactCourse(catalogue, exactCourse)?.priceId);
      const counts = Object.values({ ...values.courseQuantities, ...values.quoteLines }).filter(
        Boolean,
      );
      if (formType === "employer" && counts.length === 0) {
        if (row) add(row);
        else if (courseInterest) setValue(`courseQuantities.${courseInterest}`, "1");
      } else if (
        formType === "individual" &&
        row &&
        rows.length === 1 &&
        values.quoteLines?.[row.id] === "1"
      ) {
        setValue(`quoteLines.${row.id}`, "");
        show(row);
      }
    },
  );
  useEffect(() => {
    // The type may have been changed before this code arrived.
    if (getValues("formType") !== starting.formType)
      queueMicrotask(() => carryCourseOver(getValues()));
    return subscribe({
      name: "formType",
      formState: { values: true },
      callback: ({ name, values }) => name === "formType" && carryCourseOver(values),
    });
  }, [getValues, subscribe, starting]);

  // At once, so that the focus can move to what was drawn, and a submit that follows finds it.
  return {
    listed,
    rows,
    add: (...args) => flushSync(() => add(...args)),
    remove: (row) => flushSync(() => remove(row)),
  };
}
