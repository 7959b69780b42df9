import type { ReactNode } from "react";
import { keyIn } from "#app/lib/objects.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { priceRowIds } from "#domain/catalogue/course-facts.ts";
import { fieldsIn, type Section } from "#domain/lead/fields.ts";
import { offeredRow } from "#domain/lead/price-order.ts";
import { offerTitles, subjectTitle } from "#domain/lead/subject.ts";
import { offerTerms } from "#domain/pricing/offers.ts";
import { pricingOptions, pricingOptionTitles } from "#domain/pricing/options.ts";
import { Checkbox, TextFields } from "./controls.tsx";
import { useAnswer, useFormState, useStartingValues } from "./form-state.ts";
import { FormSection, shownFor } from "./sections.tsx";

/** The offer, the pricing options and the subject that the visitor chose on the way here. */
export function CarriedChoices(): ReactNode {
  const catalogue = useCatalogue();
  const starting = useStartingValues();
  const offer = keyIn(offerTitles, starting.offer);
  const options = pricingOptions.filter((option) =>
    [starting.pricingOptions].flat().includes(option),
  );
  const free = offeredRow(useCatalogue(), offer);
  const subject = subjectTitle(catalogue, starting.subject);
  if (!offer && !subject && options.length === 0) return null;
  return (
    <fieldset className="mt-5 rounded-xl bg-sun-100 p-4">
      <legend className="float-left mb-2 w-full font-semibold">You are asking about</legend>
      <div className="clear-both grid gap-2">
        {offer && (
          <Checkbox name="offer" value={offer}>
            {offerTitles[offer]}{" "}
            {free && <span className="mt-1 block text-sm">{offerTerms(free.offer)}</span>}
          </Checkbox>
        )}
        {options.map((option) => (
          <Checkbox key={option} name="pricingOptions" value={option}>
            {pricingOptionTitles[option]}
          </Checkbox>
        ))}
        {subject && (
          <Checkbox name="subject" value={starting.subject}>
            {subject}
          </Checkbox>
        )}
      </div>
      {starting.subject === "live-chat" && (
        <p className="mt-2 text-sm">Write your question below. We answer by e-mail or phone.</p>
      )}
    </fieldset>
  );
}

/** A part of the form that is a tap away opens by itself if it holds an answer or an error. */
function useIsStarted(section: Section): boolean {
  const starting = useStartingValues();
  const { errors } = useFormState();
  return fieldsIn(section).some((name) => starting[name] || errors[name]);
}

/** Not for an employer, or for a course that no child can take. */
function UnderThirteenNotice(): ReactNode {
  const catalogue = useCatalogue();
  const [formType, formCourseId] = [useAnswer("formType"), useAnswer("courseInterest")];
  const exact = useAnswer("exactCourse");
  const candidates = catalogue.courses.filter((course) =>
    exact ? [course.id, ...priceRowIds(course)].includes(exact) : course.formId === formCourseId,
  );
  const isForOlder =
    candidates.length > 0 && candidates.every((course) => course.youngestAge >= 13);
  if (formType === "individual" && isForOlder) return null;
  return (
    <p className={`muted -mt-3 text-sm ${shownFor(["individual", "contact"])}`}>
      Under 13? Please ask a parent or guardian to fill in this form.
    </p>
  );
}

export function DetailsSection(): ReactNode {
  return (
    <FormSection title="Your details">
      <UnderThirteenNotice />
      <TextFields section="company" />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextFields section="person" />
      </div>
      <details open={useIsStarted("otherPhones")} suppressHydrationWarning className="-mt-2">
        <summary className="link w-fit py-1 text-sm">Add a work phone or WhatsApp number</summary>
        <div className="mt-3 grid gap-5 sm:grid-cols-2">
          <TextFields section="otherPhones" />
        </div>
      </details>
      <div className="grid gap-5 sm:grid-cols-3">
        <TextFields section="place" />
      </div>
    </FormSection>
  );
}

export function EmployerDetails(): ReactNode {
  return (
    <div className={`min-w-0 border-y border-sand-200 ${shownFor(["individual", "contact"])}`}>
      <AccordionItem
        title="Your employer's details (optional)"
        open={useIsStarted("employer")}
        suppressHydrationWarning
      >
        <div className="grid gap-5 sm:grid-cols-2">
          <TextFields section="employer" />
        </div>
      </AccordionItem>
    </div>
  );
}
