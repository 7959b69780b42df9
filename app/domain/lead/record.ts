import type { FormType } from "#content/enquiry-form.ts";
import type { PriceRow } from "#content/prices.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { telHref } from "#domain/input/phone.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import type { Attribution } from "./attribution.ts";
import { estimateOf, exactLinesOf, possibleRowIds, type LeadQuote } from "./estimate.ts";
import type { FieldName } from "./fields.ts";
import { fittingPrice, headCount, type CountedCourse } from "./quote-request.ts";
import type { Answer, Answers } from "./schema.ts";

type QuoteField = "quoteLines" | "quoteInstructor";
type CourseInfo = { courseId: string; courseTitle: string };

/** A visitor's answers, with all that the catalogue and the price book add to them. */
export type LeadAnswers = {
  [Name in Exclude<FieldName, QuoteField | "courseQuantities">]?: Answer<Name>;
} & {
  formType: FormType;
  firstName: string;
  lastName: string;
  email: string;
  courseInfo?: CourseInfo;
  exactCourseTitle?: string;
  courseQuantities?: Record<string, string>;
  employerCoursesData?: CountedCourse[];
  quote?: LeadQuote;
  /** For an individual whose course has one price: what it cost when they asked, by the offer's terms if one applies. */
  priceCents?: number;
};

export type CallRequest = { at: string; phone: string; timeZone: string };

type BotCheck = "passed" | "failed" | "unverified" | "off";

/** A lead as it is stored, listed and relayed. */
export type LeadData = LeadAnswers & {
  reference: string;
  submittedAt: string;
  /** Rises from 1 with each correction by the visitor. Leads from before corrections have none. */
  revision?: number;
  /** The reference of a lead with the same answers, which came from another browser. */
  repeatOf?: string;
  /** For a lead that staff added: how it reached them, and who added it. */
  source?: string;
  addedBy?: string;
  /** What the visitor's page showed for it, if a price changed before they sent it. */
  shownCents?: number;
  consentWording?: string;
  consentAt?: string;
  attribution?: Attribution;
  botCheck: BotCheck;
  callRequest?: CallRequest;
  formSummary: string;
};

export type Lead = Omit<LeadData, "formSummary">;

/** An individual's price row, if their course has just one. */
export function onlyRowOf(
  catalogue: Catalogue,
  { courseInterest, exactCourse }: { courseInterest?: string; exactCourse?: string },
): PriceRow | undefined {
  const exact = findExactCourse(catalogue, exactCourse);
  const [row, another] = catalogue.rows.filter(({ id, formId }) =>
    exact ? id === exact.priceId : formId === courseInterest,
  );
  return another ? undefined : row;
}

/** What an individual's own seat comes to, unless that depends on which kind of the course is meant. */
function seatPrice(catalogue: Catalogue, answers: Answers<"individual">): number | undefined {
  const offer = estimateOf(catalogue, { ...answers, quoteLines: {} })?.offer;
  const [cents, another] = new Set(
    possibleRowIds(catalogue, answers).map((id) => findPriceRow(catalogue, id)?.individual ?? null),
  );
  return offer?.totalCents ?? (another === undefined ? cents : undefined) ?? undefined;
}

function chosenCourse(catalogue: Catalogue, answers: Answers<"individual">): Partial<LeadAnswers> {
  const course = catalogue.formCourses.find(({ id }) => id === answers.courseInterest);
  const named = findExactCourse(catalogue, answers.exactCourse);
  const exact = named?.formId === answers.courseInterest ? named : undefined;
  return {
    priceCents: seatPrice(catalogue, answers),
    courseInfo: course && { courseId: course.id, courseTitle: course.title },
    exactCourse: exact?.id,
    exactCourseTitle: exact?.title,
  };
}

function countedCourses(catalogue: Catalogue, answers: Answers<"employer">): Partial<LeadAnswers> {
  const lines = exactLinesOf(catalogue, answers);
  const counted = catalogue.formCourses.map(({ id, title }) => ({
    courseId: id,
    courseTitle: title,
    quantity: Math.max(headCount(lines, id), answers.courseQuantities[id] ?? 0),
  }));
  const wanted = counted.filter(({ quantity }) => quantity > 0);
  return {
    courseQuantities: Object.fromEntries(
      counted.map(({ courseId, quantity }) => [courseId, String(quantity)]),
    ),
    pricingMethod: (lines.length > 0 && fittingPrice(answers)) || answers.pricingMethod,
    employerCoursesData: wanted.length > 0 ? wanted : undefined,
  };
}

export function completeAnswers(catalogue: Catalogue, answers: Answers): LeadAnswers {
  if (answers.formType === "contact") return answers;
  const { quoteLines: _lines, quoteInstructor: _instructor, ...own } = answers;
  const courses =
    answers.formType === "individual"
      ? chosenCourse(catalogue, answers)
      : countedCourses(catalogue, answers);
  return { ...own, courseQuantities: undefined, ...courses, quote: estimateOf(catalogue, answers) };
}

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`.trim();
}

/** A field's answer, if it is one that the lead holds as text. */
export function textAnswer(lead: LeadAnswers, name: FieldName): string | undefined {
  const { [name]: answer }: Partial<Record<FieldName, unknown>> = lead;
  return typeof answer === "string" ? answer : undefined;
}

/** The first of a lead's numbers that can be dialled. */
export function phoneToCall(lead: Lead): string | undefined {
  return [lead.callRequest?.phone, lead.cellPhone, lead.workPhone, lead.whatsappNumber].find(
    (phone) => phone && telHref(phone),
  );
}

/** What a lead is worth: its settled value, or else what it asked for. `null` if that is not known. */
export function valueOf(
  lead: Pick<Lead, "quote" | "priceCents">,
  settledCents: number | null = null,
): number | null {
  return settledCents ?? (lead.quote ? lead.quote.totalCents : lead.priceCents) ?? null;
}
