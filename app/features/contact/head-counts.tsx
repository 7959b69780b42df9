import { useEffect, useEffectEvent, useRef, type FocusEvent, type ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Field } from "#app/ui/field.tsx";
import type { PriceRow } from "#content/prices.ts";
import { headCount } from "#domain/lead/price-order.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { QuantityRow } from "./controls.tsx";
import { CourseOptions, formCourseGroups } from "./course-choice.tsx";
import { focusCount, useCountedRows } from "./estimate-lines.tsx";

function CountFromLines({ id, title }: { id: string; title: string }): ReactNode {
  const count = headCount(useCountedRows(), id);
  return (
    <p className="flex min-h-16 items-center justify-between gap-3 border-b border-sand-200 py-2 leading-snug">
      {title}
      <span className="tag flex-none">{`${count} in your quote`}</span>
    </p>
  );
}

/** A head count for each of the form's courses. One that has exact lines takes its count from them. */
export function HeadCounts({ rows }: { rows: PriceRow[] }): ReactNode {
  const catalogue = useCatalogue();
  return formCourseGroups(catalogue).map(({ title, courses }) => (
    <fieldset key={title} className="mt-5 min-w-0 first:mt-0">
      <legend className="eyebrow">{title}</legend>
      <div className="grid gap-x-8 text-[0.9375rem] sm:grid-cols-2">
        {courses.map((course) =>
          rows.some((row) => row.formId === course.id) ? (
            <CountFromLines key={course.id} {...course} />
          ) : (
            <QuantityRow
              key={course.id}
              name={`courseQuantities.${course.id}`}
              label={course.title}
            />
          ),
        )}
      </div>
    </fieldset>
  ));
}

export function AddExactCourse({
  rows,
  onAdd,
}: {
  rows: PriceRow[];
  onAdd: (row: PriceRow) => void;
}): ReactNode {
  const catalogue = useCatalogue();
  const choice = useRef<HTMLSelectElement>(null);
  const groups = formCourseGroups(catalogue).map(({ title, courses }) => ({
    title,
    courses: catalogue.rows
      .filter((row) => !rows.includes(row) && courses.some(({ id }) => id === row.formId))
      .map(({ id, name }) => ({ id, title: name })),
  }));

  function add(): PriceRow | undefined {
    const row = findPriceRow(catalogue, choice.current?.value);
    if (choice.current) choice.current.value = "";
    if (row) onAdd(row);
    return row;
  }

  function addAndCount(): void {
    const row = add();
    if (row) focusCount(row);
  }

  /** A course that was picked is wanted, even if Add is never pressed. */
  function addOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) add();
  }

  // So is one that was picked, and left, before this code arrived. Adding cannot be done inside an effect.
  const addEarlyChoice = useEffectEvent(() => document.activeElement !== choice.current && add());
  useEffect(() => queueMicrotask(addEarlyChoice), []);

  return (
    <Field
      id="add-exact-course"
      label="Add an exact course"
      hint="Name a specialty, or CPR alone, and see its price."
      optional
    >
      {(control) => (
        <div className="flex gap-2" onBlur={addOnLeaving}>
          <select {...control} className="input" ref={choice}>
            <option value="">Select a course</option>
            <CourseOptions groups={groups} />
          </select>
          <button type="button" className="button flex-none" onClick={addAndCount}>
            Add
          </button>
        </div>
      )}
    </Field>
  );
}
