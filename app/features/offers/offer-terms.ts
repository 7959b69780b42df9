import { commitment, type InstructorOffer } from "#content/instructor-offers.ts";
import { formatMoney } from "#domain/pricing/money.ts";

export function prepayment({ prepaidTickets, ticketCents }: InstructorOffer): string {
  return formatMoney(prepaidTickets * ticketCents);
}

/** The sentence that must stand beside "free" and beside each buy button. */
export function offerTerms(offer: InstructorOffer): string {
  return `Free when you commit to ${commitment} and prepay ${offer.prepaidTickets} student tickets at ${formatMoney(offer.ticketCents)} each, ${prepayment(offer)} in all.`;
}
