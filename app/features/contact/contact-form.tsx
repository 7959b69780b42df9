import { useEffect, useState, type ReactNode, type SubmitEvent } from "react";
import { href } from "react-router";
import { isRecord } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { useCatalogue, useSite } from "#app/shell/use-edition.ts";
import { consentWording, formTypes } from "#content/enquiry-form.ts";
import { loadBotCheck } from "./bot-token.ts";
import { Checkbox, Radios, TextFields } from "./controls.tsx";
import { ChosenCourse } from "./course-choice.tsx";
import type { Draft } from "./draft.ts";
import { FormStateContext } from "./form-state.ts";
import { formId, honeypotName, type FormValues } from "./form-values.ts";
import { objectionTo, type Outcome } from "./outcome.ts";
import { correctionHref } from "./schedule/schedule-href.ts";
import { FormSection } from "./sections.tsx";
import { TrainingSection } from "./training-section.tsx";
import { formElement, useContactForm } from "./use-contact-form.ts";
import { useSubmission } from "./use-submission.ts";
import { CarriedChoices, DetailsSection, EmployerDetails } from "./visitor-sections.tsx";

const buttonLabels = { idle: "Submit", verifying: "Verifying...", submitting: "Submitting..." };

function flatErrors(nested: unknown, path: string[] = []): FieldErrors {
  if (!isRecord(nested)) return {};
  if (typeof nested.message === "string") return { [path.join(".")]: nested.message };
  return Object.assign(
    {},
    ...Object.entries(nested).map(([name, inner]) => flatErrors(inner, [...path, name])),
  );
}

type Props = {
  /** The answers that a link, or a post without scripts, has already given. */
  given: FormValues;
  draft: Draft;
  /** The reference of the stored lead that the form corrects. */
  corrects?: string;
  /** Such answers are newer than any draft. */
  wasPosted: boolean;
  asked: string;
  errors: FieldErrors;
  onOutcome: (outcome: Outcome, values: FormValues) => void;
  onTypeChange: () => void;
  onClear: () => void;
  /** The outcome of the last submit. */
  children: ReactNode;
};

export function ContactForm({
  given,
  draft,
  corrects,
  wasPosted,
  asked,
  errors,
  onOutcome,
  onTypeChange,
  onClear,
  children,
}: Props): ReactNode {
  const catalogue = useCatalogue();
  const { recaptchaSiteKey, today, edition } = useSite();
  const [firstEdition] = useState(edition);
  const [served] = useState<FormValues>({ formType: "individual", ...given });
  const [starting] = useState<FormValues>(() => {
    if (import.meta.env.SSR || wasPosted) return served;
    const withDraft = { formType: "individual", ...draft.open(given) };
    // With no draft it is the same object, which spares the whole form a second render.
    return JSON.stringify(withDraft) === JSON.stringify(served) ? served : withDraft;
  });
  const { phase, send } = useSubmission(onOutcome, corrects);
  const form = useContactForm(starting, draft, phase !== "idle", onTypeChange);

  useEffect(() => {
    // A failure is met again at the submit, which then goes ahead without a token.
    if (recaptchaSiteKey) loadBotCheck(recaptchaSiteKey).catch(() => {});
  }, [recaptchaSiteKey]);

  const checkAndSend = form.handleSubmit(
    (values) => {
      const objection = objectionTo(catalogue, values, today);
      return objection ? onOutcome(objection, values) : send(values);
    },
    (nested) => onOutcome({ kind: "invalid", errors: flatErrors(nested) }, form.getValues()),
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    // Sending reports its own failures. Any other is our script's, and the plain post does not need it.
    checkAndSend(event).catch(() => formElement()?.submit());
  }

  return (
    <FormStateContext value={{ form, served, starting, errors }}>
      <form
        id={formId}
        method="post"
        action={corrects ? correctionHref(corrects) : href("/contact-register")}
        aria-busy={phase !== "idle"}
        noValidate
        onSubmit={submit}
        className="card group/form p-4 sm:p-8"
      >
        {/* Disabled while it is sent, so that the page cannot come to differ from the lead. */}
        <fieldset disabled={phase !== "idle"} className="min-w-0 disabled:opacity-70">
          {children}
          <ChosenCourse />
          <Radios
            name="formType"
            legend="Who is this for?"
            options={formTypes}
            listClass="sm:grid-cols-3"
          />
          <CarriedChoices />
          <TrainingSection />
          <DetailsSection />
          <FormSection title="Anything else?">
            <TextFields section="message" />
            <EmployerDetails />
            <Checkbox name="consent">
              {consentWording} <span className="muted">(optional)</span>
            </Checkbox>
          </FormSection>
          <div aria-hidden className="sr-only">
            <input
              {...form.register(honeypotName)}
              defaultValue={served[honeypotName]}
              aria-label="Leave this empty"
              tabIndex={-1}
              autoComplete="off"
              data-1p-ignore
              data-lpignore="true"
            />
          </div>
        </fieldset>
        <input type="hidden" name="edition" value={firstEdition} />
        {asked && <input type="hidden" name="asked" value={asked} />}
        {served.landing && <input type="hidden" name="landing" value={served.landing} />}
        <button disabled={phase !== "idle"} className="button button-main mt-8 w-full sm:w-56">
          {corrects && phase === "idle" ? "Save Correction" : buttonLabels[phase]}
        </button>
        <p className="muted mt-4 text-sm">
          There is nothing to pay now. See how we use your details in our{" "}
          <a href={href("/privacy-policy")} className="link">
            Privacy Policy
          </a>
          .{recaptchaSiteKey && " This site is protected by reCAPTCHA."}
        </p>
        {!corrects && (
          <p className="muted mt-2 text-sm noscript:hidden">
            Your answers stay in this tab until they are sent.{" "}
            <button
              type="button"
              disabled={phase !== "idle"}
              onClick={() => confirm("Clear every answer on this form?") && onClear()}
              className="link"
            >
              Clear the form
            </button>
          </p>
        )}
      </form>
    </FormStateContext>
  );
}
