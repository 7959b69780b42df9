import type { ReactNode } from "react";
import { keyIn } from "#app/lib/objects.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { offerTitles } from "#domain/lead/register-link.ts";
import { pricingOptions, pricingOptionTitles } from "#domain/pricing/options.ts";
import { Checkbox, TextField } from "./controls.tsx";
import { useStartingValues } from "./form-state.ts";
import { Section, shownFor } from "./sections.tsx";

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
    <Section title="Your details">
      <p className="muted -mt-3 text-sm">
        Under 13? Please ask a parent or guardian to fill in this form.
      </p>
      <div className={shownFor.employer}>
        <TextField
          name="companyName"
          label="Company name"
          hint="An independent instructor? Give your own name."
          autoComplete="organization"
        />
      </div>
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="firstName" label="First name" autoComplete="given-name" />
        <TextField name="lastName" label="Last name" autoComplete="family-name" />
        {/* Not type="email", which would rewrite an accented domain before we see it. */}
        <TextField name="email" label="Email" inputMode="email" autoComplete="email" />
        <TextField
          name="cellPhone"
          label="Cell phone"
          type="tel"
          autoComplete="mobile tel"
          optional
        />
        <TextField
          name="workPhone"
          label="Work phone"
          type="tel"
          autoComplete="work tel"
          optional
        />
        <TextField
          name="whatsappNumber"
          label="WhatsApp number"
          type="tel"
          autoComplete="tel"
          optional
        />
      </div>
      <div className="grid gap-5 sm:grid-cols-3">
        <TextField name="city" label="City" autoComplete="address-level2" />
        <TextField name="state" label="State" autoComplete="address-level1" />
        <TextField name="country" label="Country" autoComplete="country-name" />
      </div>
    </Section>
  );
}

export function EmployerDetails(): ReactNode {
  const starting = useStartingValues();
  const isStarted = Object.keys(starting).some(
    (name) => name.startsWith("employer") && starting[name],
  );
  return (
    <div className={`min-w-0 border-y border-sand-200 ${shownFor.allButEmployer}`}>
      <AccordionItem
        title="Your employer's details (optional)"
        open={isStarted}
        suppressHydrationWarning
      >
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField
            name="employerBusinessName"
            label="Employer business name"
            autoComplete="off"
            optional
          />
          <TextField
            name="employerContactName"
            label="Employer contact name"
            autoComplete="off"
            optional
          />
          <TextField
            name="employerPhone"
            label="Employer phone"
            type="tel"
            autoComplete="off"
            optional
          />
          <TextField
            name="employerEmail"
            label="Employer email"
            inputMode="email"
            autoComplete="off"
            optional
          />
        </div>
      </AccordionItem>
    </div>
  );
}
