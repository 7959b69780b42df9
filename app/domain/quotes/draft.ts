import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { commitment } from "#content/free-courses.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { parseQuantity, plainAmount } from "#domain/input/numbers.ts";
import type { Lead } from "#domain/lead/lead.ts";
import { itemized, onlyRowOf, orderOf, type Item } from "#domain/lead/order.ts";
import type { CountedCourse } from "#domain/pricing/estimate.ts";
import type { RowFacts } from "#domain/pricing/price-book.ts";
import { waysToBuy } from "#domain/pricing/ways-to-buy.ts";
import { programTitles } from "./quote.ts";

export const maxQuoteLines = 50;
export const defaultValidDays = 30;
export const maxValidDays = 365;

const typed = z.string().check(z.maxLength(300));

/** A quote as staff type it. */
export const draftSchema = z.object({
  way: z.enum(waysToBuy),
  lines: z
    .array(
      z.object({
        /** A course is priced by the quote's way to buy, and an instructor's own course always individually. */
        kind: z.enum(["course", "instructor", "other"]),
        rowId: typed,
        /** The words of an `other` line. For a course not yet chosen, what the visitor asked for. */
        text: typed,
        quantity: typed,
        program: z.enum(["", ...keysOf(programTitles)]),
        /** The price or percentage that the discount is worked out from, or an `other` line's price. */
        amount: typed,
      }),
    )
    .check(z.maxLength(maxQuoteLines)),
  expiresOn: typed,
});

export type QuoteDraft = z.output<typeof draftSchema>;
export type DraftOrder = Omit<QuoteDraft, "expiresOn">;
export type DraftLine = QuoteDraft["lines"][number];

export const blankLine: DraftLine = {
  kind: "course",
  rowId: "",
  text: "",
  quantity: "1",
  program: "",
  amount: "",
};

export const isRecertification = ({ formId }: RowFacts): boolean => formId.endsWith("_renewal");

/** Starts from what the lead asked for. People whose exact course is not known get a line that has yet to be chosen. */
export function draftFrom(catalogue: Catalogue, lead: Lead): DraftOrder {
  const order = orderOf(lead);
  const ofRow = (rowId: string, quantity: number): DraftLine => ({
    ...blankLine,
    rowId,
    quantity: String(quantity),
  });
  const ofCourse = ({ courseId, courseTitle, quantity }: CountedCourse): DraftLine => ({
    ...ofRow(onlyRowOf(catalogue, order, courseId)?.id ?? "", quantity),
    text: courseTitle,
  });
  function ofItem({ kind, rowId, quantity, totalCents }: Item): DraftLine {
    if (kind === "prepaid")
      return {
        ...ofRow("", quantity),
        kind: "other",
        text: `Tickets for the free course offer: you commit to ${commitment}`,
        amount: plainAmount(totalCents && totalCents / quantity),
      };
    const line = { ...ofRow(rowId, quantity), kind };
    return totalCents === 0 ? { ...line, program: "unpublished", amount: "0" } : line;
  }
  const own =
    order.ownCourse && order.lines.length === 0 ? [{ ...order.ownCourse, quantity: 1 }] : [];
  const lines = [...itemized(order).map(ofItem), ...(order.unpriced ?? own).map(ofCourse)];
  return { way: order.way, lines: lines.length > 0 ? lines.slice(0, maxQuoteLines) : [blankLine] };
}

export const seatsIn = (lines: DraftLine[]): number =>
  lines.reduce(
    (sum, { kind, quantity }) => sum + (kind === "other" ? 0 : (parseQuantity(quantity) ?? 0)),
    0,
  );

export const namesCourse = ({ lines }: DraftOrder): boolean =>
  lines.some(({ rowId, text }) => rowId || text);

/** Compares the way to buy, the courses and their seats. Discounts, other lines and a course that the request left open are for staff to choose. */
export function differsFromRequest(draft: DraftOrder, asked: DraftOrder): boolean {
  if (!namesCourse(asked)) return false;
  const seatsOf = ({ lines }: DraftOrder, id: string): number =>
    seatsIn(lines.filter(({ rowId }) => rowId === id));
  return (
    draft.way !== asked.way ||
    seatsIn(draft.lines) !== seatsIn(asked.lines) ||
    asked.lines.some(({ rowId }) => rowId && seatsOf(draft, rowId) < seatsOf(asked, rowId))
  );
}
