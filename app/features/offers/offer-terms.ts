import { commitment, type InstructorOffer } from "#content/instructor-offers.ts";
import { formatMoney, formatPrice } from "#domain/pricing/money.ts";
import { requirePriceRow, unitPrice, type PriceBook } from "#domain/pricing/price-book.ts";

export function prepayment({ prepaidTickets, ticketCents }: InstructorOffer): string {
  return formatMoney(prepaidTickets * ticketCents);
}

/** The sentence that must stand beside "free" and beside each buy button. */
export function offerTerms(offer: InstructorOffer): string {
  return `Free when you commit to ${commitment} and prepay ${offer.prepaidTickets} student tickets at ${formatMoney(offer.ticketCents)} each, ${prepayment(offer)} in all.`;
}

const classSize = 10;

/** The price tables' figures for the same things, and when each applies. */
export function listedTerms(prices: PriceBook, { listed, normalCents }: InstructorOffer): string {
  const course = formatMoney(requirePriceRow(prices, listed.courseRow).individual);
  const tickets = listed.ticketRows.map((id) => {
    const row = requirePriceRow(prices, id);
    return `${formatPrice(unitPrice(row, "tickets", classSize))} each for ${row.name}`;
  });
  const own = normalCents
    ? `These ticket prices and the ${formatMoney(normalCents)} course fee are`
    : "These are";
  return `${own} this offer's own terms, and apply when you take it. Without the offer our price list applies: the course is ${course}, and ${classSize} tickets are ${tickets.join(", or ")}.`;
}
