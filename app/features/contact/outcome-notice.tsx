import type { ReactNode } from "react";
import type { FieldErrors } from "#app/lib/result.ts";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-site.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { FocusedNotice } from "#app/ui/focused-notice.tsx";
import { fieldsInFormOrder } from "#domain/lead/fields.ts";
import { submissionMessages } from "#domain/lead/submission.ts";
import type { Outcome } from "./use-submission.ts";

const place = (name: string): number =>
  fieldsInFormOrder.findIndex((field) => field === name.split(".")[0]);

function inPageOrder(errors: FieldErrors): FieldErrors {
  return Object.fromEntries(Object.entries(errors).sort(([a], [b]) => place(a) - place(b)));
}

/** `children` is the way on to the calendar, shown after a failure. */
export function OutcomeNotice({
  outcome,
  children,
}: {
  outcome: Outcome;
  children: ReactNode;
}): ReactNode {
  const { phone } = useSite();
  if (outcome.kind === "invalid") return <ErrorSummary errors={inPageOrder(outcome.errors)} />;
  if (outcome.kind === "sent")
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
