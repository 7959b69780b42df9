import { keyIn, keysOf } from "#app/lib/objects.ts";
import { pricingMethods, type PricingMethod } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { priceRowIds, startingRowIds } from "#domain/catalogue/course-facts.ts";
import { findExactCourse, type ExactCourse } from "#domain/catalogue/exact-course.ts";
import {
  priceEstimate,
  withTotal,
  type CountedCourse,
  type CountedRow,
  type Estimate,
} from "#domain/pricing/estimate.ts";
import { findPriceRow, type BookRow } from "#domain/pricing/price-book.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import type { Order } from "./order.ts";

// The form and the Worker both price an order here, so that the two cannot differ.

type Counts = Record<string, number | null | undefined>;

/** The answers that decide what a lead costs. */
export type OrderAnswers = {
  formType?: string;
  trainingMethod?: string;
  pricingMethod?: string;
  offer?: string;
  courseInterest?: string;
  exactCourse?: string;
  courseQuantities?: Counts;
  quoteLines?: Counts;
  quoteInstructor?: string;
};

export type Methods = Pick<OrderAnswers, "formType" | "trainingMethod" | "pricingMethod">;

/** The training method that the chosen published price is for, if one is chosen. */
export function trainingOfPrice({ pricingMethod }: Methods): string | undefined {
  const id = keyIn(pricingMethods, pricingMethod);
  return id && pricingMethods[id].onlyWith;
}

/** The published price to take instead, where the one chosen is that of the other training method. */
export function fittingPrice(methods: Methods): PricingMethod | undefined {
  const fitting = keysOf(pricingMethods).find(
    (id) => methods.trainingMethod && pricingMethods[id].onlyWith === methods.trainingMethod,
  );
  return trainingOfPrice(methods) && fitting !== methods.pricingMethod ? fitting : undefined;
}

/** The way to buy follows from the visitor's answers, so that an estimate can never contradict them. */
export function wayToBuyOf(methods: Methods): WayToBuy {
  if (methods.formType !== "employer") return "individual";
  // Online study with a live class suits every way to buy, so a published price decides then.
  const isOpen = !methods.trainingMethod || methods.trainingMethod === "online_hybrid";
  const training = (isOpen && trainingOfPrice(methods)) || methods.trainingMethod;
  if (training === "online_hybrid") return "individual";
  return training === "staff_instructor" ? "tickets" : "onsite";
}

/** The lines that have someone on them, in the price book's order. */
export function countedRows(catalogue: Catalogue, quantities: Counts): CountedRow[] {
  return catalogue.rows.flatMap((row) => {
    const quantity = quantities[row.id];
    return quantity ? [{ row, quantity }] : [];
  });
}

export function headCount(lines: CountedRow[], formId: string): number {
  return lines.reduce((sum, { row, quantity }) => sum + (row.formId === formId ? quantity : 0), 0);
}

export function listCounts(courses: CountedCourse[], between = ", "): string {
  return courses.map(({ quantity, courseTitle }) => `${quantity} × ${courseTitle}`).join(between);
}

/** The exact course that an individual named, unless it is not a kind of their course. */
function ownExactCourse(catalogue: Catalogue, answers: OrderAnswers): ExactCourse | undefined {
  const exact = findExactCourse(catalogue, answers.exactCourse);
  return exact?.formId === answers.courseInterest ? exact : undefined;
}

/** The price rows that an individual's course may turn out to be. */
export function possibleRowIds(catalogue: Catalogue, answers: OrderAnswers): string[] {
  const exact = ownExactCourse(catalogue, answers);
  if (exact) return priceRowIds(exact);
  const rows = catalogue.rows.filter(({ formId }) => formId === answers.courseInterest);
  return startingRowIds(
    catalogue,
    rows.map(({ id }) => id),
  );
}

/** The course that an instructor offer makes free. */
export function offeredRow(catalogue: Catalogue, offer: unknown): BookRow | undefined {
  return catalogue.rows.find((row) => row.offer && row.offer.offerId === offer);
}

/** The order's exact lines. An offer makes its own course exact, where the order names it loosely or names none. */
function exactLinesOf(catalogue: Catalogue, answers: OrderAnswers): CountedRow[] {
  const lines = countedRows(catalogue, answers.quoteLines ?? {});
  const row = offeredRow(catalogue, answers.offer);
  if (!row || lines.some((line) => line.row === row)) return lines;
  const counts = (answers.formType === "employer" && answers.courseQuantities) || {};
  const isCounted = (counts[row.formId] ?? 0) > headCount(lines, row.formId);
  const namesOthers =
    lines.length > 0 ||
    (answers.formType === "individual" && answers.courseInterest
      ? !possibleRowIds(catalogue, answers).includes(row.id)
      : Object.values(counts).some(Boolean));
  return isCounted || !namesOthers
    ? countedRows(catalogue, { ...answers.quoteLines, [row.id]: 1 })
    : lines;
}

/** A group's people by course. A course has at least those who are on its exact lines. */
function headCountsOf(catalogue: Catalogue, answers: OrderAnswers): CountedCourse[] {
  if (answers.formType !== "employer") return [];
  const lines = exactLinesOf(catalogue, answers);
  return catalogue.formCourses.flatMap(({ id, title }) => {
    const quantity = Math.max(headCount(lines, id), answers.courseQuantities?.[id] ?? 0);
    return quantity > 0 ? [{ courseId: id, courseTitle: title, quantity }] : [];
  });
}

function withFreeSeat(estimate: Estimate, { id: rowId, offer: figures }: BookRow): Estimate {
  const { lines, instructor } = estimate;
  const isInstructor = instructor?.rowId === rowId;
  if (!figures || !(isInstructor || lines.some((line) => line.rowId === rowId))) return estimate;
  const { ticketCents, prepaidTickets } = figures;
  return withTotal({
    ...estimate,
    lines: lines.map((line) => {
      if (isInstructor || line.rowId !== rowId) return line;
      const unitCents = line.quantity > 1 ? line.unitCents : 0;
      return { ...line, unitCents, totalCents: unitCents && unitCents * (line.quantity - 1) };
    }),
    instructor: isInstructor ? { ...instructor, totalCents: 0 } : instructor,
    offer: { rowId, ticketCents, prepaidTickets, totalCents: ticketCents * prepaidTickets },
  });
}

/** `undefined` for an order that names no exact course. */
export function estimateOf(catalogue: Catalogue, answers: OrderAnswers): Estimate | undefined {
  const exact = exactLinesOf(catalogue, answers);
  if (exact.length === 0) return undefined;
  const quantities = Object.fromEntries(exact.map(({ row, quantity }) => [row.id, quantity]));
  const unpriced: CountedCourse[] = [];
  // A head count joins the lines if its course has one price row. Otherwise its price depends on which row is meant.
  for (const course of headCountsOf(catalogue, answers)) {
    const [row, another] = catalogue.rows.filter(({ formId }) => formId === course.courseId);
    const quantity = course.quantity - headCount(exact, course.courseId);
    if (row && !another) quantities[row.id] = course.quantity;
    else if (quantity > 0) unpriced.push({ ...course, quantity });
  }
  const lines = countedRows(catalogue, quantities);
  const listed = {
    ...priceEstimate(lines, wayToBuyOf(answers), findPriceRow(catalogue, answers.quoteInstructor)),
    unpriced: unpriced.length > 0 ? unpriced : undefined,
  };
  const offered = offeredRow(catalogue, answers.offer);
  return offered ? withFreeSeat(listed, offered) : listed;
}

/** The id of the row whose line holds the free seat, if a line does. */
export function freeLineOf({ offer, instructor }: Estimate): string | undefined {
  return offer?.rowId === instructor?.rowId ? undefined : offer?.rowId;
}

/** What an individual's own seat comes to, unless that depends on which kind of the course is meant. */
function seatPrice(catalogue: Catalogue, answers: OrderAnswers): number | undefined {
  const offer = estimateOf(catalogue, { ...answers, quoteLines: {} })?.offer;
  const [cents, another] = new Set(
    possibleRowIds(catalogue, answers).map((id) => findPriceRow(catalogue, id)?.individual ?? null),
  );
  return offer?.totalCents ?? (another === undefined ? cents : undefined) ?? undefined;
}

/** An individual's or an employer's order, at the catalogue's prices. */
export function priceOrder(catalogue: Catalogue, answers: OrderAnswers): Order {
  const isGroup = answers.formType === "employer";
  const headCounts = headCountsOf(catalogue, answers);
  const seatCents = isGroup ? undefined : seatPrice(catalogue, answers);
  const course = catalogue.formCourses.find(({ id }) => id === answers.courseInterest);
  const exact = ownExactCourse(catalogue, answers);
  return {
    ...(estimateOf(catalogue, answers) ?? withoutLines(answers, headCounts, seatCents)),
    isGroup,
    headCounts,
    ownCourse: course && { courseId: course.id, courseTitle: course.title },
    exactCourse: exact && { id: exact.id, title: exact.title },
    seatCents,
  };
}

/** An order that names no exact course comes to an individual's one seat, and leaves all of a group unpriced. */
export function withoutLines(
  methods: Methods,
  headCounts: CountedCourse[],
  seatCents?: number,
): Estimate {
  const unpriced = headCounts.length > 0 ? headCounts : undefined;
  return { way: wayToBuyOf(methods), lines: [], totalCents: seatCents ?? null, unpriced };
}
