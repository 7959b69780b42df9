import { formCourses } from "#content/form-courses.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { findPriceRow, type QuoteRoute } from "#domain/pricing/price-book.ts";
import { priceRoute } from "#domain/pricing/quote.ts";
import type { Attribution } from "./attribution.ts";
import { headCount, quoteLinesOf, routeOf } from "./quote-request.ts";
import type { Answers } from "./schema.ts";

type Answered<Type> = Extract<Answers, { formType: Type }>;
type QuoteField = "quoteLines" | "quoteInstructor";
type CourseInfo = { courseId: string; courseTitle: string };

/** Names and amounts are copied in, so that a later price change leaves the lead as it was. */
export type LeadQuote = {
  route: QuoteRoute;
  lines: {
    rowId: string;
    name: string;
    quantity: number;
    unitCents: number | null;
    totalCents: number | null;
  }[];
  instructor?: { rowId: string; name: string; totalCents: number };
  totalCents: number | null;
};

/** A visitor's answers, with all that the catalogue and the price book add to them. */
export type LeadAnswers = Omit<Answered<"contact">, "formType" | `employer${string}`> &
  Partial<Omit<Answered<"individual">, "formType" | QuoteField>> &
  Partial<Omit<Answered<"employer">, "formType" | "courseQuantities" | QuoteField>> & {
    formType: Answers["formType"];
    courseInfo?: CourseInfo;
    exactCourseTitle?: string;
    courseQuantities?: Record<string, string>;
    employerCoursesData?: (CourseInfo & { quantity: number })[];
    quote?: LeadQuote;
  };

export type CallRequest = { at: string; phone: string; timeZone: string };

type BotCheck = "passed" | "failed" | "unverified" | "off";

/** A lead as it is stored, listed and relayed. */
export type LeadData = LeadAnswers & {
  reference: string;
  submittedAt: string;
  /** The reference of a lead with the same answers, which came from another browser. */
  repeatOf?: string;
  consentWording?: string;
  consentAt?: string;
  attribution?: Attribution;
  botCheck: BotCheck;
  callRequest?: CallRequest;
  formSummary: string;
};

function pricedQuote(answers: Answered<"individual" | "employer">): LeadQuote | undefined {
  const lines = quoteLinesOf(answers.quoteLines);
  if (lines.length === 0) return undefined;
  const trainingMethod = answers.formType === "employer" ? answers.trainingMethod : undefined;
  const route = routeOf(answers.formType, trainingMethod);
  const instructor = findPriceRow(answers.quoteInstructor);
  const priced = priceRoute(lines, route, instructor);
  return {
    route,
    lines: priced.lines.map(({ row, ...amounts }) => ({
      rowId: row.id,
      name: row.name,
      ...amounts,
    })),
    instructor:
      instructor && priced.instructorCents !== null
        ? { rowId: instructor.id, name: instructor.name, totalCents: priced.instructorCents }
        : undefined,
    totalCents: priced.totalCents,
  };
}

function chosenCourse(answers: Answered<"individual">): Partial<LeadAnswers> {
  const course = formCourses.find(({ id }) => id === answers.courseInterest);
  const named = findExactCourse(answers.exactCourse);
  const exact = named?.formId === answers.courseInterest ? named : undefined;
  return {
    courseInfo: course && { courseId: course.id, courseTitle: course.title },
    exactCourse: exact?.id,
    exactCourseTitle: exact?.title,
  };
}

function countedCourses(answers: Answered<"employer">): Partial<LeadAnswers> {
  const lines = quoteLinesOf(answers.quoteLines);
  const counted = formCourses.map(({ id, title }) => ({
    courseId: id,
    courseTitle: title,
    quantity: Math.max(headCount(lines, id), answers.courseQuantities[id]),
  }));
  const wanted = counted.filter(({ quantity }) => quantity > 0);
  return {
    courseQuantities: Object.fromEntries(
      counted.map(({ courseId, quantity }) => [courseId, String(quantity)]),
    ),
    employerCoursesData: wanted.length > 0 ? wanted : undefined,
  };
}

export function completeAnswers(answers: Answers): LeadAnswers {
  if (answers.formType === "contact") return answers;
  const { quoteLines: _lines, quoteInstructor: _instructor, ...own } = answers;
  const courses =
    answers.formType === "individual" ? chosenCourse(answers) : countedCourses(answers);
  return { ...own, courseQuantities: undefined, ...courses, quote: pricedQuote(answers) };
}

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`;
}
