import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { priceRowIds, startingRowIds } from "#domain/catalogue/course-facts.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import type { Prepayment } from "#domain/pricing/offer-terms.ts";
import { findPriceRow, type BookRow } from "#domain/pricing/price-book.ts";
import { priceQuote, sumOf, type QuoteLine } from "#domain/pricing/quote.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import {
  headCount,
  quoteLinesOf,
  wayToBuyOf,
  withHeadCounts,
  type CountedCourse,
  type Counts,
  type Methods,
} from "./quote-request.ts";

// The form and the Worker both price an order here, so that the two cannot differ.

/** The answers that decide what a lead costs. */
export type Order = Methods & {
  offer?: string;
  courseInterest?: string;
  exactCourse?: string;
  courseQuantities?: Counts;
  quoteLines?: Counts;
  quoteInstructor?: string;
};

/** Names and amounts are copied in, so that a later price change leaves the lead as it was. */
export type LeadQuote = {
  route: WayToBuy;
  lines: {
    rowId: string;
    name: string;
    quantity: number;
    unitCents: number | null;
    totalCents: number | null;
  }[];
  instructor?: { rowId: string; name: string; totalCents: number | null };
  /** One seat of `rowId` is free, as the instructor or else on its line, and these tickets are prepaid. */
  offer?: Prepayment & { rowId: string; totalCents: number };
  totalCents: number | null;
  /** People whom the total leaves out, because their exact course is not known. */
  unpriced?: CountedCourse[];
};

/** The price rows that an individual's course may turn out to be. */
export function possibleRowIds(
  catalogue: Catalogue,
  { courseInterest, exactCourse }: Order,
): string[] {
  const exact = findExactCourse(catalogue, exactCourse);
  return exact && exact.formId === courseInterest
    ? priceRowIds(exact)
    : startingRowIds(
        catalogue,
        catalogue.rows.filter(({ formId }) => formId === courseInterest).map(({ id }) => id),
      );
}

/** The course that an instructor offer makes free. */
export function offeredRow(catalogue: Catalogue, offer: unknown): BookRow | undefined {
  return catalogue.rows.find((row) => row.offer && row.offer.offerId === offer);
}

const countsOf = (order: Order): Counts =>
  (order.formType === "employer" && order.courseQuantities) || {};

/** The order's exact lines. An offer makes its own course exact, where the order names it loosely or names none. */
export function exactLinesOf(catalogue: Catalogue, order: Order): QuoteLine[] {
  const lines = quoteLinesOf(catalogue, order.quoteLines ?? {});
  const row = offeredRow(catalogue, order.offer);
  if (!row || lines.some((line) => line.row === row)) return lines;
  const counts = countsOf(order);
  const isCounted = (counts[row.formId] ?? 0) > headCount(lines, row.formId);
  const namesOthers =
    lines.length > 0 ||
    (order.formType === "individual" && order.courseInterest
      ? !possibleRowIds(catalogue, order).includes(row.id)
      : Object.values(counts).some(Boolean));
  return isCounted || !namesOthers
    ? quoteLinesOf(catalogue, { ...order.quoteLines, [row.id]: 1 })
    : lines;
}

function withFreeSeat(quote: LeadQuote, { id: rowId, offer: figures }: BookRow): LeadQuote {
  const { lines, instructor } = quote;
  const isInstructor = instructor?.rowId === rowId;
  if (!figures || !(isInstructor || lines.some((line) => line.rowId === rowId))) return quote;
  const { ticketCents, prepaidTickets } = figures;
  return {
    ...quote,
    lines: lines.map((line) => {
      if (isInstructor || line.rowId !== rowId) return line;
      const unitCents = line.quantity > 1 ? line.unitCents : 0;
      return { ...line, unitCents, totalCents: unitCents && unitCents * (line.quantity - 1) };
    }),
    instructor: isInstructor ? { ...instructor, totalCents: 0 } : instructor,
    offer: { rowId, ticketCents, prepaidTickets, totalCents: ticketCents * prepaidTickets },
  };
}

function withTotal(quote: LeadQuote): LeadQuote {
  const parts = [...quote.lines, quote.instructor, quote.offer].flatMap((part) => part ?? []);
  return { ...quote, totalCents: sumOf(parts.map(({ totalCents }) => totalCents)) };
}

/** `undefined` for an order that names no exact course. */
export function estimateOf(catalogue: Catalogue, order: Order): LeadQuote | undefined {
  const exact = exactLinesOf(catalogue, order);
  if (exact.length === 0) return undefined;
  const { lines, unpriced } = withHeadCounts(catalogue, exact, countsOf(order));
  const way = wayToBuyOf(order);
  const instructor = findPriceRow(catalogue, order.quoteInstructor);
  const priced = priceQuote(lines, way, instructor);
  const listed: LeadQuote = {
    route: way,
    lines: priced.lines.map(({ row, ...amounts }) => ({
      rowId: row.id,
      name: row.name,
      ...amounts,
    })),
    instructor:
      instructor && way === "tickets"
        ? { rowId: instructor.id, name: instructor.name, totalCents: priced.instructorCents }
        : undefined,
    totalCents: priced.totalCents,
    unpriced: unpriced.length > 0 ? unpriced : undefined,
  };
  const offered = offeredRow(catalogue, order.offer);
  return offered ? withTotal(withFreeSeat(listed, offered)) : listed;
}

/** The id of the row whose line holds the free seat, if a line does. */
export function freeLineOf({ offer, instructor }: LeadQuote): string | undefined {
  return offer?.rowId === instructor?.rowId ? undefined : offer?.rowId;
}
