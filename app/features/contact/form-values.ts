import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import type { RegisterContext } from "#domain/lead/register-link.ts";

/** The form as typed, before the schema has read it. */
export type FormValues = {
  [name: string]: string | boolean | string[] | Record<string, string> | undefined;
  courseQuantities?: Record<string, string>;
  quoteLines?: Record<string, string>;
  pricingOptions?: string[];
};

export const formId = "contact-form";

/** The API calls this field `name`, which autofill would recognise and fill. */
export const honeypotName = "leaveEmpty";

export function valuesOfFormData(formData: FormData): FormValues {
  const entries = [...formData].filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  const group = (prefix: string): Record<string, string> =>
    Object.fromEntries(
      entries
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, value]) => [name.slice(prefix.length), value]),
    );
  return {
    ...Object.fromEntries(entries.filter(([name]) => !name.includes("."))),
    courseQuantities: group("courseQuantities."),
    quoteLines: group("quoteLines."),
    pricingOptions: entries.filter(([name]) => name === "pricingOptions").map(([, value]) => value),
    consent: formData.has("consent"),
  };
}

const methodsOfRoute = {
  individual: {},
  onsite: { trainingMethod: "instructor_to_you", pricingMethod: "published_instructor_to_you" },
  tickets: { trainingMethod: "staff_instructor", pricingMethod: "published_staff_instructor" },
};

const methodOfOption = {
  special: "unpublished_discount",
  lowest: "lowest_price",
  inflation: "inflation_buster",
};

export function courseValuesOf(id: string | undefined): FormValues {
  const course = findExactCourse(id);
  return course ? { courseInterest: course.formId, exactCourse: course.id } : {};
}

/** An employer's form names an exact course by a line, and any other by its head count. */
function trainingValues(context: RegisterContext, formType: string): FormValues {
  const course = findExactCourse(context.course ?? Object.keys(context.lines ?? {})[0]);
  if (!course) return {};
  const isForGroup = formType === "employer";
  const lines = context.lines ?? (isForGroup && course.priceId ? { [course.priceId]: 1 } : {});
  return {
    ...courseValuesOf(course.id),
    ...(isForGroup && !course.priceId && { courseQuantities: { [course.formId]: "1" } }),
    quoteLines: Object.fromEntries(Object.entries(lines).map(([id, count]) => [id, String(count)])),

    quoteInstructor: context.instructor ?? "",
  };
}

/** The answers that a link to the form has already given. */
export function valuesOfContext(context: RegisterContext): FormValues {
  const { type, course, route, lines, offer, options = [] } = context;
  const [option] = options;
  const formType = type ?? (route === "onsite" || route === "tickets" ? "employer" : "individual");
  return {
    ...((type || route || course || lines) && { formType }),
    ...trainingValues(context, formType),
    ...(route && methodsOfRoute[route]),
    ...(option && { pricingOptions: [...options], pricingMethod: methodOfOption[option] }),
    ...(offer && { offer }),
  };
}
