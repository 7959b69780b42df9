import type { FieldErrors } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { doubtsAbout } from "#domain/lead/doubts.ts";
import { fittingPrice } from "#domain/lead/price-order.ts";
import { answersSchemaOf } from "#domain/lead/schema.ts";
import { unreachableMessage } from "#domain/lead/submission.ts";
import type { FormValues } from "./form-values.ts";

/** What came of a submit. `next` is the address of the schedule step. */
export type Outcome =
  | { kind: "invalid"; errors: FieldErrors }
  | { kind: "doubtful"; questions: FieldErrors }
  | { kind: "failed"; reason: string }
  | { kind: "honeypot" }
  | { kind: "stored"; reference: string; next: string };

export function outcomeOfRefusal({
  message,
  errors,
}: {
  message?: string;
  errors?: FieldErrors;
}): Outcome {
  return errors
    ? { kind: "invalid", errors }
    : { kind: "failed", reason: message ?? unreachableMessage };
}

/** What the form, though not the API, wants settled before it sends valid answers. */
export function objectionTo(
  catalogue: Catalogue,
  values: FormValues,
  today: string,
): Outcome | null {
  const { data: answers } = answersSchemaOf(catalogue).safeParse(values);
  if (!answers) return null;
  if (fittingPrice(answers)) {
    const pricingMethod = "This is the price of the other training method. Change one of the two";
    return { kind: "invalid", errors: { pricingMethod } };
  }
  const questions = doubtsAbout(catalogue, answers, today);
  const hasNewQuestion = Object.values(questions).some(
    (question) => !values.asked?.includes(question),
  );
  return hasNewQuestion ? { kind: "doubtful", questions } : null;
}

/** What the form's `asked` holds after this outcome. */
export function askedAfter(outcome: Outcome, asked: string = ""): string {
  return outcome.kind === "doubtful" ? Object.values(outcome.questions).join(" ") : asked;
}
