import { data } from "react-router";
import { isRecord } from "#app/lib/objects.ts";
import type { Edit } from "#domain/lead/edit.ts";
import type { LastSubmit } from "./contact-flow.island.tsx";
import type { FormValues } from "./form-values.ts";
import { askedAfter, type Outcome } from "./outcome.ts";

/** The reply to a plain post that was not stored: the form again, as it was typed. */
export function sentBack(
  outcome: Outcome,
  typed: FormValues,
  status = outcome.kind === "invalid" ? 400 : 200,
): ReturnType<typeof data<LastSubmit>> {
  return data({ outcome, values: { ...typed, asked: askedAfter(outcome, typed.asked) } }, status);
}

/** A stored lead's answers, as the form would hold them. */
export function valuesOfAnswers(answers: Edit): FormValues {
  const typed = (answer: unknown): unknown =>
    isRecord(answer)
      ? Object.fromEntries(Object.entries(answer).map(([id, count]) => [id, String(count)]))
      : answer;
  return Object.fromEntries(
    Object.entries(answers).flatMap(([name, answer]) => (answer ? [[name, typed(answer)]] : [])),
  );
}
