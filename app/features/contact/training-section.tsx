import type { ReactNode } from "react";
import { href } from "react-router";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import { Radios, TextFields } from "./controls.tsx";
import { CourseChoice } from "./course-choice.tsx";
import { EstimateLines } from "./estimate-lines.tsx";
import { useFormState, useStartingValues } from "./form-state.ts";
import { AddExactCourse, HeadCounts } from "./head-counts.tsx";
import { FormSection, shownFor } from "./sections.tsx";
import { useEstimateRows } from "./use-estimate-rows.ts";

export function TrainingSection(): ReactNode {
  const estimateRows = useEstimateRows();
  const { listed, rows, add } = estimateRows;
  const { quoteLines = {}, courseQuantities = {}, courseInterest } = useStartingValues();
  const hasCountError = Object.keys(useFormState().errors).some((name) =>
    name.startsWith("courseQuantities"),
  );
  const cameFromEstimate = rows.length > 0 && Object.values(quoteLines).some(Boolean);
  // An employer's stored lines name no course, which an individual must give.
  const lacksCourse = cameFromEstimate && !courseInterest;
  const showsCounts =
    !cameFromEstimate || hasCountError || Object.values(courseQuantities).some(Boolean);

  return (
    <FormSection title="Your training" className={shownFor(["individual", "employer"])}>
      {listed.length > 0 && <EstimateLines {...estimateRows} />}
      <div className={shownFor(["individual"])}>
        <CourseChoice followsLines={rows.length > 0 && !lacksCourse} />
      </div>
      <div className={`grid min-w-0 gap-5 ${shownFor(["employer"])}`}>
        <div className="noscript:hidden">
          <AddExactCourse rows={rows} onAdd={add} />
        </div>
        <p className="hidden noscript:block">
          To name exact courses and see their price,{" "}
          <a href={href("/quote")} className="link">
            start from a group quote
          </a>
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
        <TextFields section="group" />
      </div>
      <div className="grid gap-5 sm:grid-cols-2">
        <TextFields section="date" />
      </div>
    </FormSection>
  );
}
