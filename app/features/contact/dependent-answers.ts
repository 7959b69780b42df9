import type { FormValues } from "./form-values.ts";

const publishedPriceOf: Record<string, string> = {
  instructor_to_you: "published_instructor_to_you",
  staff_instructor: "published_staff_instructor",
};

/** What must change along with the answer that the visitor has just changed. */
export function dependentAnswers(changed: string, values: FormValues): Record<string, string> {
  const { formType, courseInterest, trainingMethod, pricingMethod } = values;
  if (changed === "courseInterest") return { exactCourse: "" };

  const published = publishedPriceOf[String(trainingMethod)];
  if (changed === "trainingMethod" && published && String(pricingMethod).startsWith("published")) {
    return { pricingMethod: published };
  }

  // Someone who came for one course and turns out to have a group should not have to find it again.
  const counts = Object.values({ ...values.courseQuantities, ...values.quoteLines });
  if (
    changed === "formType" &&
    formType === "employer" &&
    courseInterest &&
    !counts.some(Boolean)
  ) {
    return { [`courseQuantities.${courseInterest}`]: "1" };
  }
  return {};
}
