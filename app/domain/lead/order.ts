import type { PriceRow } from "#content/prices.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import type { CountedCourse, Estimate } from "#domain/pricing/estimate.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import {
  countedRows,
  freeLineOf,
  headCount,
  withoutLines,
  type Methods,
  type OrderAnswers,
} from "./price-order.ts";

/**
 * What a lead asks to buy, and what that came to when it asked. A `courseId` is one of the form's broad
 * courses, such as Lifeguard, and a `rowId` is a row of the price book.
 */
export type Order = Estimate & {
  isGroup: boolean;
  /** A group's people by course, including those who are on lines. */
  headCounts: CountedCourse[];
  /** An individual's course, and which kind of it if they said. */
  ownCourse?: Omit<CountedCourse, "quantity">;
  exactCourse?: { id: string; title?: string };
  /** What that one seat costs, if it has one price. It is the total of an order with no lines. */
  seatCents?: number;
};

type StoredEstimate = Omit<Estimate, "way"> & { route: Estimate["way"] };

/** An order as it is stored, and as the API and the webhook give it. Read it with `orderOf`. */
export type StoredOrder = {
  courseQuantities?: Record<string, string>;
  priceCents?: number;
  courseInfo?: Order["ownCourse"];
  exactCourse?: string;
  exactCourseTitle?: string;
  employerCoursesData?: CountedCourse[];
  quote?: StoredEstimate;
};

const readEstimate = ({ route, ...amounts }: StoredEstimate): Estimate => ({
  way: route,
  ...amounts,
});

export function orderOf(lead: StoredOrder & Methods): Order {
  const { quote, priceCents, exactCourse, employerCoursesData: headCounts = [] } = lead;
  return {
    ...(quote ? readEstimate(quote) : withoutLines(lead, headCounts, priceCents)),
    isGroup: lead.formType === "employer",
    headCounts,
    ownCourse: lead.courseInfo,
    exactCourse: exactCourse ? { id: exactCourse, title: lead.exactCourseTitle } : undefined,
    seatCents: priceCents,
  };
}

export function storedOrder({ formCourses }: Catalogue, order: Order): StoredOrder {
  const { isGroup, headCounts, ownCourse, exactCourse, seatCents, way, ...amounts } = order;
  const countOf = (id: string): string =>
    String(headCounts.find(({ courseId }) => courseId === id)?.quantity ?? 0);
  return {
    courseQuantities: isGroup
      ? Object.fromEntries(formCourses.map(({ id }) => [id, countOf(id)]))
      : undefined,
    priceCents: seatCents,
    courseInfo: ownCourse,
    exactCourse: exactCourse?.id,
    exactCourseTitle: exactCourse?.title,
    employerCoursesData: headCounts.length > 0 ? headCounts : undefined,
    quote: order.lines.length > 0 ? { route: way, ...amounts } : undefined,
  };
}

/** The counts that give this order on the form. Whatever follows from another answer is left out, or it would outlive a change to that answer. */
export function countsOfOrder(catalogue: Catalogue, order: Order): OrderAnswers {
  const [line, another] = order.lines;
  const isAddedByOffer =
    order.offer &&
    !another &&
    line?.quantity === 1 &&
    findPriceRow(catalogue, line.rowId)?.formId === order.ownCourse?.courseId;
  const quoteLines = Object.fromEntries(
    (isAddedByOffer ? [] : order.lines).map(({ rowId, quantity }) => [rowId, quantity]),
  );
  const rows = countedRows(catalogue, quoteLines);
  return {
    quoteLines,
    quoteInstructor: order.instructor?.rowId,
    courseQuantities: Object.fromEntries(
      order.headCounts
        .filter(({ courseId, quantity }) => quantity > headCount(rows, courseId))
        .map(({ courseId, quantity }) => [courseId, quantity]),
    ),
  };
}

/** The price row of one of the order's courses, if it can be only one. */
export function onlyRowOf(
  catalogue: Catalogue,
  { exactCourse }: Order,
  courseId: string | undefined,
): PriceRow | undefined {
  const exact = findExactCourse(catalogue, exactCourse?.id);
  const [row, another] = catalogue.rows.filter(({ id, formId }) =>
    exact ? id === exact.priceId : formId === courseId,
  );
  return another ? undefined : row;
}

export type Item = {
  kind: "course" | "instructor" | "prepaid";
  rowId: string;
  name: string;
  quantity: number;
  /** Zero only for an offer's free seat. */
  totalCents: number | null;
};

/** What a total is made of, with an offer's free seat and its tickets each on a line of their own. */
export function itemized(order: Order): Item[] {
  const { lines, instructor, offer } = order;
  const items = lines.flatMap(({ rowId, name, quantity, totalCents }): Item[] => {
    const course = { kind: "course", rowId, name } as const;
    const free = rowId === freeLineOf(order) ? 1 : 0;
    return [
      { ...course, quantity: free, totalCents: 0 },
      { ...course, quantity: quantity - free, totalCents },
    ].filter((item) => item.quantity > 0);
  });
  if (instructor) items.push({ kind: "instructor", quantity: 1, ...instructor });
  if (offer)
    items.push({
      kind: "prepaid",
      rowId: offer.rowId,
      name: `Student ticket, prepaid at ${formatMoney(offer.ticketCents)}`,
      quantity: offer.prepaidTickets,
      totalCents: offer.totalCents,
    });
  return items;
}
