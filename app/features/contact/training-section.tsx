import { use, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useFormContext } from "react-hook-form";
import { href, Link } from "react-router";
import { impliedRoute } from "#app/domain/lead/quote-request.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import { priceRows, type PriceRow } from "#content/prices.ts";
import { Radios, TextField } from "./controls.tsx";
import { CourseChoice } from "./course-choice.tsx";
import { FormStateContext, useStartingValues } from "./form-state.ts";
import { AddExactCourse, HeadCounts } from "./head-counts.tsx";
import { QuoteLines } from "./quote-lines.tsx";
import { Section, shownFor } from "./sections.tsx";

type QuoteRows = {
  rows: PriceRow[];
  add: (row: PriceRow) => void;
  remove: (row: PriceRow) => void;
};

function useQuoteRows(): QuoteRows {
  const { getValues, setValue } = useFormContext();
  const { quoteLines } = useStartingValues();
  const [edited, setEdited] = useState<PriceRow[]>();
  const rows = edited ?? priceRows.filter(({ id }) => quoteLines?.[id]);

  function add(row: PriceRow): void {
    const [formType, trainingMethod, route] = getValues([
      "formType",
      "trainingMethod",
      "quoteRoute",
    ]);
    if (!route) setValue("quoteRoute", impliedRoute(formType, trainingMethod));
    // A count already typed for the whole course moves to its first exact line.
    setValue(`quoteLines.${row.id}`, getValues(`courseQuantities.${row.formId}`) || "1");
    setValue(`courseQuantities.${row.formId}`, "");
    flushSync(() => setEdited([...rows, row]));
    document.getElementById(`quoteLines.${row.id}`)?.focus();
  }

  function remove(row: PriceRow): void {
    setValue(`quoteLines.${row.id}`, "");
    setEdited(rows.filter((other) => other !== row));
    document.getElementById("add-exact-course")?.focus();
  }

  return { rows, add, remove };
}

export function TrainingSection(): ReactNode {
  const { rows, add, remove } = useQuoteRows();
  const { quoteLines = {}, courseQuantities = {} } = useStartingValues();
  const hasCountError = Object.keys(use(FormStateContext).errors).some((name) =>
    name.startsWith("courseQuantities"),
  );
  const cameFromQuote = Object.values(quoteLines).some(Boolean);
  const showsCounts =
    !cameFromQuote || hasCountError || Object.values(courseQuantities).some(Boolean);

  return (
    <Section title="Your training" className={shownFor.allButContact}>
      {rows.length > 0 && <QuoteLines rows={rows} onRemove={remove} />}
      <div className={shownFor.individual}>
        <CourseChoice />
      </div>
      <div className={`grid min-w-0 gap-5 ${shownFor.employer}`}>
        <div className="noscript:hidden">
          <AddExactCourse rows={rows} onAdd={add} />
        </div>
        <p className="hidden noscript:block">
          To name exact courses and see their price,{" "}
          <Link to={href("/quote")} className="link">
            start from a group quote
          </Link>
          .
        </p>
        <div className="border-t border-sand-200">
          <AccordionItem
            title="How many people need each course?"
            open={showsCounts}
            suppressHydrationWarning
          >
            <HeadCounts rows={rows} />
          </AccordionItem>
        </div>
        <Radios name="trainingMethod" legend="Training method" options={trainingMethods} />
        <Radios name="pricingMethod" legend="Pricing method" options={pricingMethods} />
      </div>
      <TextField
        name="certificationDate"
        label="Certification date"
        hint="The date by which you want to be certified."
        type="date"
        className="sm:w-1/2 sm:pr-2.5"
      />
    </Section>
  );
}
