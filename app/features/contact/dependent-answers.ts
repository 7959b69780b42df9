import { keysOf } from "#app/lib/objects.ts";
import { pricingMethods } from "#content/enquiry-form.ts";
import type { ControlName, FormValues } from "./form-values.ts";
/** What must change along with the answer that the visitor has just changed. */
export function dependentAnswers(
  changed: ControlName,
  values: FormValues,
): [ControlName, string][] {
  const { formType, courseInterest, trainingMethod, pricingMethod } = values;
  if (changed === "courseInterest") return [["exactCourse", ""]];

  const published = keysOf(pricingMethods).filter((id) => pricingMethods[id].onlyWith);
  const fitting = published.find((id) => pricingMethods[id].onlyWith === trainingMethod);
  if (changed === "trainingMethod" && fitting && published.some((id) => id === pricingMethod))
    return [["pricingMethod", fitting]];

  // Someone who came for one course and turns out to have a group should not have to find it again.
  const counts = Object.values({ ...values.courseQuantities, ...values.quoteLines });
  if (changed === "formType" && formType === "employer" && courseInterest && !counts.some(Boolean))
    return [[`courseQuantities.${courseInterest}`, "1"]];
  return [];
}
