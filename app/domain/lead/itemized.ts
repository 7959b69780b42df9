import { formatMoney } from "#domain/pricing/money.ts";
import { freeLineOf, type LeadQuote } from "./estimate.ts";

export type Item = {
  kind: "course" | "instructor" | "prepaid";
  rowId: string;
  name: string;
  quantity: number;
  /** Zero only for an offer's free seat. */
  totalCents: number | null;
};

/** What a total is made of, with an offer's free seat and its tickets each on a line of their own. */
export function itemized(quote: LeadQuote): Item[] {
  const { lines, instructor, offer } = quote;
  const items = lines.flatMap(({ rowId, name, quantity, totalCents }): Item[] => {
    const course = { kind: "course", rowId, name } as const;
    const free = rowId === freeLineOf(quote) ? 1 : 0;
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
