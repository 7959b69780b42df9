import type { FieldErrors } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { likelyAddress } from "#domain/input/email.ts";
import { telHref } from "#domain/input/phone.ts";
import { day } from "#domain/time/durations.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import { fieldsInFormOrder, leadFields, type FieldName } from "./fields.ts";
import type { Answers } from "./schema.ts";
function doubtAbout(name: FieldName, answer: string, today: string): string | undefined {
  const { kind, label, input } = leadFields[name];
  const named = input?.label ?? label;
  if (kind === "phone" && !telHref(answer))
    return `${named}: we could not dial “${answer}”. Is it right?`;
  const meant = kind === "email" && likelyAddress(answer);
  if (meant) return `${named}: did you mean ${meant}?`;
  // A day's grace, since it may still be yesterday where the visitor is.
  if (kind === "date" && Date.parse(answer) < Date.parse(today) - day)
    return `${named}: ${formatCalendarDate(answer)} has passed. Is it right?`;
  return undefined;
}

/** Answers that are valid but probably a slip. The form asks once; the API never does. */
export function doubtsAbout(catalogue: Catalogue, answers: Answers, today: string): FieldErrors {
  const doubts: FieldErrors = {};
  if (answers.formType === "employer" && !answers.offer) {
    const counts = Object.values({ ...answers.courseQuantities, ...answers.quoteLines });
    if (!counts.some(Boolean))
      doubts[`courseQuantities.${catalogue.formCourses[0]?.id}`] =
        "No course has a head count. Would you like to add one?";
  }
  const given: Partial<Record<FieldName, unknown>> = answers;
  for (const name of fieldsInFormOrder) {
    const answer = given[name];
    const doubt = typeof answer === "string" && answer && doubtAbout(name, answer, today);
    if (doubt) doubts[name] = doubt;
  }
  return doubts;
}
