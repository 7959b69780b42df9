import { zodResolver } from "@hookform/resolvers/zod";
import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import { FormProvider, useForm } from "react-hook-form";
import { href, Link } from "react-router";
import type { ZodMiniType } from "zod/mini";
import { useEarlyInput } from "#app/lib/early-input.ts";
import { isRecord, keysOf } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { useSite } from "#app/shell/use-site.ts";
import { consentWording, formTypes } from "#content/enquiry-form.ts";
import { answersSchema, type Answers } from "#domain/lead/schema.ts";
import { loadBotCheck } from "./bot-token.ts";
import { Checkbox, Radios, TextFields } from "./controls.tsx";
import { dependentAnswers } from "./dependent-answers.ts";
import { saveDraft, startingValues } from "./draft.ts";
import { FormStateContext } from "./form-state.ts";
import {
  formId,
  honeypotName,
  valueOfControl,
  valuesOfFormData,
  type ControlName,
  type FormValues,
} from "./form-values.ts";
import { FormSection } from "./sections.tsx";
import { TrainingSection } from "./training-section.tsx";
import { useSubmission, type Outcome } from "./use-submission.ts";
import { CarriedChoices, DetailsSection, EmployerDetails } from "./visitor-sections.tsx";

const buttonLabels = { idle: "Submit", verifying: "Verifying...", submitting: "Submitting..." };

// The API is sent the values as typed, and reads them with this same schema.
const resolver = zodResolver(answersSchema as ZodMiniType<Answers, FormValues>, undefined, {
  raw: true,
});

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
  link: string;
  wasPosted: boolean;
  errors: FieldErrors;
  onOutcome: (outcome: Outcome, values: FormValues) => void;
  onTypeChange: () => void;
  /** The outcome of the last submit. */
  children: ReactNode;
};

export function ContactForm({
  given,
  link,
  wasPosted,
  errors,
  onOutcome,
  onTypeChange,
  children,
}: Props): ReactNode {
  const { recaptchaSiteKey } = useSite();
  const [served] = useState<FormValues>({ formType: "individual", ...given });
  const [starting] = useState(() => startingValues({ served, given, link, wasPosted }));
  const form = useForm({
    defaultValues: starting,
    resolver,
    reValidateMode: "onSubmit",
    shouldFocusError: false,
  });
  const report = (outcome: Outcome): void => onOutcome(outcome, form.getValues());
  const { phase, send } = useSubmission(report);

  useLayoutEffect(() => {
    // react-hook-form lets a radio that the server checked override its default values.
    for (const name of keysOf(starting)) form.setValue(name, starting[name]);
  }, [form, starting]);

  useEarlyInput(formId, (typed) => {
    for (const [name, sent] of typed)
      form.setValue(name as ControlName, valueOfControl(name, sent));
    saveDraft(link, valuesOfFormData(new FormData(document.forms.namedItem(formId) ?? undefined)));
  });

  useEffect(() => {
    // A failure is met again at the submit, which then goes ahead without a token.
    if (recaptchaSiteKey) loadBotCheck(recaptchaSiteKey).catch(() => {});
  }, [recaptchaSiteKey]);

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ name, values }) {
          if (!name) return;
          for (const [other, value] of dependentAnswers(name as ControlName, values))
            form.setValue(other, value);
          if (name === "formType") onTypeChange();
          saveDraft(link, form.getValues());
        },
      }),
    [form, link, onTypeChange],
  );

  const submit = form.handleSubmit(send, (nested) =>
    report({ kind: "invalid", errors: flatErrors(nested) }),
  );

  return (
    <FormProvider {...form}>
      <FormStateContext value={{ served, starting, errors }}>
        <form
          id={formId}
          method="post"
          action={href("/contact-register")}
          data-leads-to={href("/contact-register/schedule")}
          noValidate
          onSubmit={submit}
          className="card group/form p-4 sm:p-8"
        >
          {children}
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
          {served.landing && <input type="hidden" name="landing" value={served.landing} />}
          <button disabled={phase !== "idle"} className="button button-main mt-8 w-full sm:w-56">
            {buttonLabels[phase]}
          </button>
          <p className="muted mt-4 text-sm">
            There is nothing to pay now. See how we use your details in our{" "}
            <Link to={href("/privacy-policy")} className="link">
              Privacy Policy
            </Link>
            .{recaptchaSiteKey && " This site is protected by reCAPTCHA."}
          </p>
        </form>
      </FormStateContext>
    </FormProvider>
  );
}
