import * as z from "zod/mini";
import { isRecord, keyIn, keysOf } from "#app/lib/objects.ts";
import { formTypes, pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import { formCourses } from "#content/form-courses.ts";
import { priceRows } from "#content/prices.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import {
  calendarDate,
  choice,
  email,
  field,
  line,
  matchChoice,
  paragraphs,
  quantity,
  tick,
} from "#domain/input/rules.ts";
import { pricingOptions } from "#domain/pricing/options.ts";
import { offerTitles } from "./register-link.ts";

const formCourseIds = formCourses.map(({ id }) => id);

function quantitiesOf<Id extends string>(ids: Id[]): Record<Id, typeof quantity> {
  return Object.fromEntries(ids.map((id) => [id, quantity])) as Record<Id, typeof quantity>;
}

// Dropping a head count because its course is unknown would lose part of the order.
const unknownCourse = field((input, refuse) =>
  quantity.safeParse(input).data === 0 ? 0 : refuse("This is not one of our course ids"),
);

const courseQuantities = z.pipe(
  field((input) => input ?? {}),
  z.catchall(
    z.object(quantitiesOf(formCourseIds), "Give a quantity for each course id"),
    unknownCourse,
  ),
);

// What follows a visitor from another page is never a reason to refuse them: a value that is
// stale or unknown is left out.
const carriedChoices = {
  offer: field((input) => keyIn(offerTitles, input)),
  pricingOptions: field((input) =>
    pricingOptions.filter((option) => [input].flat().includes(option)),
  ),
};

const carriedQuote = {
  quoteLines: z.pipe(
    field<unknown>((input) => (isRecord(input) ? input : {})),
    z.object(quantitiesOf(priceRows.map(({ id }) => id))),
  ),
  quoteInstructor: field((input) => priceRows.find(({ id }) => id === input)?.id),
};

const visitor = {
  firstName: line("First name is required"),
  lastName: line("Last name is required"),
  email: email("Email is required"),
  cellPhone: line(),
  workPhone: line(),
  whatsappNumber: line(),
  city: line("City is required"),
  state: line("State is required"),
  country: line("Country is required"),
  message: paragraphs(),
  consent: tick,
  ...carriedChoices,
};

const employerDetails = {
  employerBusinessName: line(),
  employerContactName: line(),
  employerPhone: line(),
  employerEmail: email(),
};

const certificationDate = calendarDate("Certification date is required");

const answersByType = z.discriminatedUnion(
  "formType",
  [
    z.object({
      formType: z.literal("individual"),
      ...visitor,
      courseInterest: choice(formCourseIds, "Please select a course"),
      exactCourse: field((input) => findExactCourse(input)?.id),
      participantName: line(),
      certificationDate,
      ...employerDetails,
      ...carriedQuote,
    }),
    z.object({
      formType: z.literal("employer"),
      ...visitor,
      companyName: line("Company name is required"),
      courseQuantities,
      trainingMethod: choice(keysOf(trainingMethods), "Please select a training method"),
      certificationDate,
      pricingMethod: choice(keysOf(pricingMethods), "Please select a pricing method"),
      ...carriedQuote,
    }),
    z.object({ formType: z.literal("contact"), ...visitor, ...employerDetails }),
  ],
  "Choose individual, employer or contact",
);

/** The one schema of the form, its action and the API. It keeps only the chosen type's fields. */
export const answersSchema = z.pipe(
  field<unknown>((input) => {
    const fields = isRecord(input) ? input : {};
    return { ...fields, formType: matchChoice(keysOf(formTypes), fields.formType) };
  }),
  answersByType,
);

export type Answers = z.output<typeof answersSchema>;
