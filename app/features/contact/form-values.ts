import type { FieldPath } from "react-hook-form";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { fieldNames, type FieldName } from "#domain/lead/fields.ts";
import type { RegisterContext } from "#domain/lead/register-link.ts";
import type { Answer } from "#domain/lead/schema.ts";

type Typed<Value> = Value extends boolean
  ? boolean
  : Value extends unknown[]
    ? string[]
    : Value extends object
      ? Record<string, string>
      : string;

/** The form as typed, before the schema has read it. */
export type FormValues = { [Name in FieldName]?: Typed<NonNullable<Answer<Name>>> } & {
  formType?: string;
  [honeypotName]?: string;
  /** Without scripts: the address at which the form was first opened. */
  landing?: string;
  /** The questions that the visitor has been asked about their answers. */
  asked?: string;
  /** The edition whose prices the visitor first saw. */
  edition?: string;
};

export type ControlName = FieldPath<FormValues>;

export const formId = "contact-form";

/** The API calls this field `name`, which autofill would recognise and fill. */
export const honeypotName = "leaveEmpty";

/** What a control holds, from the values that its form would send for it. */
export function valueOfControl(name: string, sent: string[]): string | string[] | boolean {
  if (name === "consent") return sent.length > 0;
  return name === "pricingOptions" ? sent : (sent.at(-1) ?? "");
}

const countGroups = ["courseQuantities", "quoteLines"] as const;

export function valuesOfFormData(formData: FormData): FormValues {
  const texts = (name: string): string[] =>
    formData.getAll(name).filter((value) => typeof value === "string");
  const counts = (group: string): Record<string, string> =>
    Object.fromEntries(
      [...formData].flatMap(([name, value]) =>
        name.startsWith(`${group}.`) && typeof value === "string"
          ? [[name.slice(group.length + 1), value]]
          : [],
      ),
    );
  return Object.fromEntries([
    ...["formType", honeypotName, "landing", "asked", "edition", ...fieldNames].map((name) => [
      name,
      valueOfControl(name, texts(name)),
    ]),
    ...countGroups.map((group) => [group, counts(group)]),
  ]);
}

const methodsOfWay = {
  individual: {},
  onsite: { trainingMethod: "instructor_to_you", pricingMethod: "published_instructor_to_you" },
  tickets: { trainingMethod: "staff_instructor", pricingMethod: "published_staff_instructor" },
};

const methodOfOption = {
  special: "unpublished_discount",
  lowest: "lowest_price",
  inflation: "inflation_buster",
};

/** An employer's form names an exact course by a line, and any other by its head count. */
function trainingValues(
  catalogue: Catalogue,
  context: RegisterContext,
  formType: string,
): FormValues {
  const course = findExactCourse(catalogue, context.course ?? Object.keys(context.lines ?? {})[0]);
  if (!course) return {};
  const isForGroup = formType === "employer";
  const lines = context.lines ?? (isForGroup && course.priceId ? { [course.priceId]: 1 } : {});
  return {
    courseInterest: course.formId,
    exactCourse: course.id,
    ...(isForGroup && !course.priceId && { courseQuantities: { [course.formId]: "1" } }),
    quoteLines: Object.fromEntries(Object.entries(lines).map(([id, count]) => [id, String(count)])),

    quoteInstructor: context.instructor ?? "",
  };
}

/** The answers that a link to the form has already given. */
export function valuesOfContext(catalogue: Catalogue, context: RegisterContext): FormValues {
  const { type, course, way, lines, offer, subject, options = [] } = context;
  const [option] = options;
  const formType = type ?? (way === "onsite" || way === "tickets" ? "employer" : "individual");
  return {
    ...((type || way || course || lines) && { formType }),
    ...trainingValues(catalogue, context, formType),
    ...(way && methodsOfWay[way]),
    ...(option && { pricingOptions: [...options], pricingMethod: methodOfOption[option] }),
    ...(offer && { offer }),
    ...(subject && { subject }),
  };
}
