import * as z from "zod/mini";
import { memoized } from "#app/lib/memoized.ts";
import { isRecord, keyIn, keysOf } from "#app/lib/objects.ts";
import { pricingMethods, trainingMethods, type FormType } from "#content/enquiry-form.ts";
import { subjects } from "#content/subjects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import {
  calendarDate,
  checkbox,
  choice,
  email,
  line,
  paragraphs,
  quantity,
  quantityShape,
  rule,
  type Rule,
  type Shape,
} from "#domain/input/rules.ts";
import { pricingOptions } from "#domain/pricing/options.ts";
import { knownSubject, offerTitles, subjectTitle } from "./subject.ts";

const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);

function quantitiesOf(ids: string[]): Record<string, typeof quantity> {
  return Object.fromEntries(ids.map((id) => [id, quantity]));
}

function countsShape(ids: string[]): Shape {
  return {
    type: "object",
    propertyNames: { enum: ids },
    additionalProperties: quantityShape,
  };
}

// Dropping a head count because its course is unknown would lose part of the order.
const unknownCourse = rule((input, refuse) =>
  quantity.safeParse(input).data === 0 ? 0 : refuse("This is not one of our course ids"),
);

const courseQuantities = (catalogue: Catalogue): Rule<Record<string, number>> =>
  z.pipe(
    rule((input) => input ?? {}, countsShape(idsOf(catalogue.formCourses))),
    z.catchall(
      z.object(quantitiesOf(idsOf(catalogue.formCourses)), "Give a quantity for each course id"),
      unknownCourse,
    ),
  );

const quoteLines = (catalogue: Catalogue): Rule<Record<string, number>> =>
  z.pipe(
    rule<unknown>((input) => (isRecord(input) ? input : {}), countsShape(idsOf(catalogue.rows))),
    z.object(quantitiesOf(idsOf(catalogue.rows))),
  );

/** The parts of the form, from top to bottom. Within one, fields stand as they are declared. */
const sections = [
  "carried",
  "quote",
  "course",
  "group",
  "date",
  "company",
  "person",
  "otherPhones",
  "place",
  "message",
  "employer",
  "consent",
] as const;
export type Section = (typeof sections)[number];

export type FieldDeclaration = {
  /** Its name for staff: on the lead's page, in the export, in e-mail and in the summary. */
  label: string;
  /** A rule that knows of courses is a function of the catalogue. Read either kind with `rulesOf`. */
  rule: Rule<unknown> | ((catalogue: Catalogue) => Rule<unknown>);
  /** The form types that have it. By default, all do. */
  types?: readonly FormType[];
  section: Section;
  /** With this, the form draws it as a text box. Any other field has a control of its own. */
  input?: { label?: string; hint?: string; autoComplete?: string };
  kind?: "phone" | "email" | "date" | "paragraphs";
  isSearched?: true;
  /** For an answer that is stored as an id. */
  inWords?: (catalogue: Catalogue, id: string) => string | undefined;
};

const withEmployerDetails = {
  types: ["individual", "contact"],
  section: "employer",
  isSearched: true,
} as const;
const phone = { rule: line(), section: "person", kind: "phone", isSearched: true } as const;

// The names are part of the API and the webhook. Their order is part of how repeats are recognised.
// What a link carried here is never a reason to refuse a visitor: an unknown value is left out.
const firstFields = {
  firstName: {
    label: "First name",
    rule: line("First name is required"),
    section: "person",
    input: { autoComplete: "given-name" },
    isSearched: true,
  },
  lastName: {
    label: "Last name",
    rule: line("Last name is required"),
    section: "person",
    input: { hint: "Only one name? Enter it again.", autoComplete: "family-name" },
    isSearched: true,
  },
  email: {
    label: "Email",
    rule: email("Email is required"),
    section: "person",
    input: { autoComplete: "email" },
    kind: "email",
    isSearched: true,
  },
  cellPhone: { ...phone, label: "Cell phone", input: { autoComplete: "mobile tel" } },
  workPhone: {
    ...phone,
    label: "Work phone",
    section: "otherPhones",
    input: { autoComplete: "work tel" },
  },
  whatsappNumber: {
    ...phone,
    label: "WhatsApp",
    section: "otherPhones",
    input: { label: "WhatsApp number", autoComplete: "tel" },
  },
  city: {
    label: "City",
    rule: line("City is required"),
    section: "place",
    input: { autoComplete: "address-level2" },
  },
  state: {
    label: "State",
    rule: line("State is required"),
    section: "place",
    input: { hint: "Or region, or “None”.", autoComplete: "address-level1" },
  },
  country: {
    label: "Country",
    rule: line("Country is required"),
    section: "place",
    input: { autoComplete: "country-name" },
  },
  message: {
    label: "Message",
    rule: paragraphs(),
    section: "message",
    input: { label: "Message or notes" },
    kind: "paragraphs",
  },
  consent: { label: "Marketing consent", rule: checkbox, section: "consent" },
  offer: {
    label: "Offer",
    rule: rule((input) => keyIn(offerTitles, input), { enum: keysOf(offerTitles) }),
    section: "carried",
  },
  pricingOptions: {
    label: "Pricing options",
    rule: rule((input) => pricingOptions.filter((option) => [input].flat().includes(option)), {
      type: "array",
      items: { enum: pricingOptions },
    }),
    section: "carried",
  },
  courseInterest: {
    label: "Course",
    rule: (catalogue: Catalogue) => choice(idsOf(catalogue.formCourses), "Please select a course"),
    types: ["individual"],
    section: "course",
  },
  exactCourse: {
    label: "Exact course",
    rule: (catalogue: Catalogue) =>
      rule((input) => findExactCourse(catalogue, input)?.id, {
        enum: idsOf([...catalogue.courses, ...catalogue.rows]),
      }),
    types: ["individual"],
    section: "course",
  },
  participantName: {
    label: "Participant",
    rule: line(),
    types: ["individual"],
    section: "course",
    input: {
      label: "Participant's name",
      hint: "If you are enrolling someone else, such as your child.",
    },
    isSearched: true,
  },
  companyName: {
    label: "Company",
    rule: line("Company name is required"),
    types: ["employer"],
    section: "company",
    input: {
      label: "Company name",
      hint: "An independent instructor? Give your own name.",
      autoComplete: "organization",
    },
    isSearched: true,
  },
  courseQuantities: {
    label: "Courses",
    rule: courseQuantities,
    types: ["employer"],
    section: "group",
  },
  trainingMethod: {
    label: "Training method",
    rule: choice(keysOf(trainingMethods), "Please select a training method"),
    types: ["employer"],
    section: "group",
  },
  certificationDate: {
    label: "Certified by",
    rule: calendarDate("Certification date is required"),
    types: ["individual", "employer"],
    section: "date",
    input: { label: "Certification date", hint: "The date by which you want to be certified." },
    kind: "date",
  },
  pricingMethod: {
    label: "Pricing method",
    rule: choice(keysOf(pricingMethods), "Please select a pricing method"),
    types: ["employer"],
    section: "group",
  },
  employerBusinessName: {
    ...withEmployerDetails,
    label: "Employer",
    rule: line(),
    input: { label: "Employer business name" },
  },
  employerContactName: {
    ...withEmployerDetails,
    label: "Employer contact",
    rule: line(),
    input: { label: "Employer contact name" },
  },
  employerPhone: {
    ...withEmployerDetails,
    label: "Employer phone",
    rule: line(),
    input: {},
    kind: "phone",
  },
  employerEmail: {
    ...withEmployerDetails,
    label: "Employer email",
    rule: email(),
    input: {},
    kind: "email",
  },
  quoteLines: {
    label: "Quote lines",
    rule: quoteLines,
    types: ["individual", "employer"],
    section: "quote",
  },
  quoteInstructor: {
    label: "Instructor course",
    rule: ({ rows }: Catalogue) => {
      const ids = idsOf(rows.filter((row) => row.qualifiesToTeach));
      return rule((input) => ids.find((id) => id === input), { enum: ids });
    },
    types: ["individual", "employer"],
    section: "quote",
  },
} as const satisfies Record<string, FieldDeclaration>;

/** Add a new field at the end of this. It becomes the export's last column. */
export const addedFields = {
  subject: {
    label: "Subject",
    rule: (catalogue: Catalogue) =>
      rule((input) => knownSubject(catalogue, input), {
        enum: [...keysOf(subjects), ...idsOf(catalogue.courses)],
      }),
    section: "carried",
    inWords: subjectTitle,
  },
} as const satisfies Record<string, FieldDeclaration>;

const declared = { ...firstFields, ...addedFields };
export type DeclaredFields = typeof declared;
export type FieldName = keyof DeclaredFields;

export const leadFields: Record<FieldName, FieldDeclaration> = declared;
export const fieldNames = keysOf(leadFields);

export const rulesOf = memoized(
  (catalogue: Catalogue) =>
    Object.fromEntries(
      fieldNames.map((name) => {
        const { rule } = leadFields[name];
        return [name, typeof rule === "function" ? rule(catalogue) : rule];
      }),
    ) as Record<FieldName, Rule<unknown>>,
);

export function fieldsIn(section: Section): FieldName[] {
  return fieldNames.filter((name) => leadFields[name].section === section);
}

export const fieldsInFormOrder = sections.flatMap(fieldsIn);

export function hasField(formType: FormType, name: FieldName): boolean {
  return leadFields[name].types?.includes(formType) ?? true;
}
