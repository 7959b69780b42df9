import { parseQuantity } from "#domain/input/quantity.ts";
import type { DraftLine, QuoteDraft } from "./draft.ts";

export type Order = Omit<QuoteDraft, "expiresOn">;

const seatsIn = (lines: DraftLine[]): number =>
  lines.reduce(
    (sum, { kind, quantity }) => sum + (kind === "other" ? 0 : (parseQuantity(quantity) ?? 0)),
    0,
  );

export const namesCourse = ({ lines }: Order): boolean =>
  lines.some(({ rowId, text }) => rowId || text);

/** Compares the way to buy, the courses and their seats. Discounts, other lines and a course that the request left open are for staff to choose. */
export function differsFromRequest(draft: Order, asked: Order): boolean {
  if (!namesCourse(asked)) return false;
  const seatsOf = ({ lines }: Order, id: string): number =>
    seatsIn(lines.filter(({ rowId }) => rowId === id));
  return (
    draft.way !== asked.way ||
    seatsIn(draft.lines) !== seatsIn(asked.lines) ||
    asked.lines.some(({ rowId }) => rowId && seatsOf(draft, rowId) < seatsOf(asked, rowId))
  );
}
