import type { ReactNode } from "react";
import { keyIn } from "#app/lib/objects.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { fieldsIn } from "#domain/lead/fields.ts";
import { offerTitles } from "#domain/lead/register-link.ts";
import { pricingOptions, pricingOptionTitles } from "#domain/pricing/options.ts";
import { Checkbox, TextFields } from "./controls.tsx";
import { useStartingValues } from "./form-state.ts";
import { FormSection, shownFor } from "./sections.tsx";

/** The offer and the pricing options that the visitor chose on the way here. */
export function CarriedChoices(): ReactNode {
  const starting = useStartingValues();
  const offer = keyIn(offerTitles, starting.offer);
  const options = pricingOptions.filter((option) =>
    [starting.pricingOptions].flat().includes(option),
  );
  if (!offer && options.length === 0) return null;
  return (
    <fieldset className="mt-5 rounded-xl bg-sun-100 p-4">
      <legend className="float-left mb-2 w-full font-semibold">You are asking about</legend>
      <div className="clear-both grid gap-2">
        {offer && (
          <Checkbox name="offer" value={offer}>
            {offerTitles[offer]}
          </Checkbox>
        )}
        {options.map((option) => (
          <Checkbox key={option} name="pricingOptions" value={option}>
            {pricingOptionTitles[option]}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}

export function DetailsSection(): ReactNode {
  return (
    <FormSection title="Your details">
      <p className="muted -mt-3 text-sm">
        Under 13? Please ask a parent or guardian to fill in this form.
      </p>
      <TextFields section="company" />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextFields section="person" />
      </div>
      <div className="grid gap-5 sm:grid-cols-3">
        <TextFields section="place" />
      </div>
    </FormSection>
  );
}

export function EmployerDetails(): ReactNode {
  const starting = useStartingValues();
  const isStarted = fieldsIn("employer").some((name) => starting[name]);
  return (
    <div className={`min-w-0 border-y border-sand-200 ${shownFor(["individual", "contact"])}`}>
      <AccordionItem
        title="Your employer's details (optional)"
        open={isStarted}
        suppressHydrationWarning
      >
        <div className="grid gap-5 sm:grid-cols-2">
          <TextFields section="employer" />
        </div>
      </AccordionItem>
    </div>
  );
}
