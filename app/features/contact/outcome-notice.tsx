import type { ReactNode } from "react";
import { keyIn } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useCatalogue, useSite } from "#app/shell/use-edition.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { FocusedNotice } from "#app/ui/notice.tsx";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { invalidAddressMessage } from "#domain/input/rules.ts";
import { fieldsInFormOrder, leadFields, rulesOf } from "#domain/lead/fields.ts";
import { submissionMessages } from "#domain/lead/submission.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import type { Outcome } from "./outcome.ts";
import { YourReference } from "./reference.tsx";

function controlsInOrder(catalogue: Catalogue): string[] {
  return fieldsInFormOrder.flatMap((name) => {
    const ids = { quoteLines: catalogue.rows, courseQuantities: catalogue.formCourses };
    return name === "quoteLines" || name === "courseQuantities"
      ? ids[name].map(({ id }) => `${name}.${id}`)
      : name;
  });
}

/** The name to put before a message that does not say which field it is about. */
function labelFor(catalogue: Catalogue, name: string, message: string): string | undefined {
  const [fieldName, id] = name.split(".");
  if (id)
    return fieldName === "quoteLines"
      ? findPriceRow(catalogue, id)?.name
      : catalogue.formCourses.find((course) => course.id === id)?.title;
  const known = keyIn(leadFields, fieldName);
  if (!known) return undefined;
  const { input, label } = leadFields[known];
  const isForBlank = rulesOf(catalogue)[known].safeParse("").error?.issues[0]?.message === message;
  return isForBlank || (known === "email" && message === invalidAddressMessage)
    ? undefined
    : (input?.label ?? label);
}

function summaryOf(catalogue: Catalogue, errors: FieldErrors): FieldErrors {
  const controls = controlsInOrder(catalogue);
  const place = (name: string): number => controls.indexOf(name);
  const lines = Object.entries(errors).toSorted(([a], [b]) => place(a) - place(b));
  return Object.fromEntries(
    lines.map(([name, message]) => [
      name,
      [labelFor(catalogue, name, message), message].filter(Boolean).join(": "),
    ]),
  );
}

/** Shows as soon as a lead is stored, and stays if the next step cannot be opened. */
export function StoredNotice({ reference, next }: { reference: string; next: string }): ReactNode {
  return (
    <FocusedNotice tone="success" title="We have your form">
      <p>
        <YourReference reference={reference} /> We will be in touch.
      </p>
      <a href={next} className="button button-main mt-4">
        Schedule Your Appointment
      </a>
    </FocusedNotice>
  );
}

/** `children` is the way on to the calendar, shown after a failure. */
export function OutcomeNotice({
  outcome,
  children,
}: {
  outcome: Outcome;
  children: ReactNode;
}): ReactNode {
  const catalogue = useCatalogue();
  const { phone } = useSite();
  if (outcome.kind === "invalid")
    return <ErrorSummary errors={summaryOf(catalogue, outcome.errors)} />;
  if (outcome.kind === "doubtful") {
    return (
      <ErrorSummary
        errors={outcome.questions}
        tone="warning"
        title="Please check before we send it"
      >
        <button className="button button-small button-solid mt-3">Send It as It Is</button>
      </ErrorSummary>
    );
  }
  if (outcome.kind !== "failed")
    return <FocusedNotice tone="success" title={submissionMessages.honeypot} />;
  return (
    <FocusedNotice tone="error" title={submissionMessages.failed}>
      <p>{outcome.reason} Your answers are still here.</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <button className="button button-small button-solid">Try Again</button>
        {phone && <PhoneLink className="button button-small">Call {phone}</PhoneLink>}
        {children}
      </div>
    </FocusedNotice>
  );
}
