import { fittingPrice, trainingOfPrice } from "#domain/lead/quote-request.ts";
import type { ControlName, FormValues } from "./form-values.ts";
/** What must change along with the answer that the visitor has just changed. */
export function dependentAnswers(
  changed: ControlName,
  values: FormValues,
): [ControlName, string][] {
  if (changed === "courseInterest") return [["exactCourse", ""]];
  const [price, training] = [fittingPrice(values), trainingOfPrice(values)];
  if (changed === "trainingMethod" && price) return [["pricingMethod", price]];
  if (changed === "pricingMethod" && training && (price || !values.trainingMethod))
    return [["trainingMethod", training]];
  return [];
}
