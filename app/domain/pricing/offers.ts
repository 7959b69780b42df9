import type { SeasonalOffer } from "#content/customer-appreciation.ts";
import { commitment, type FreeCourse } from "#content/free-courses.ts";
import { formatMoney } from "./money.ts";

export type Prepayment = Pick<FreeCourse, "ticketCents" | "prepaidTickets">;

/** The sentence that must stand beside "free". Without figures, it says to ask for them. */
export function offerTerms(figures: Prepayment | undefined): string {
  const tickets = figures
    ? `${figures.prepaidTickets} student tickets at ${formatMoney(figures.ticketCents)} each, ${formatMoney(figures.prepaidTickets * figures.ticketCents)} in all.`
    : "your first student tickets. Contact us for their price.";
  return `Free when you commit to ${commitment} and prepay ${tickets}`;
}

/** Whether the offer has a year, and its last day has not passed. `today` is YYYY-MM-DD. */
export function isOfferRunning({ month, lastDay, year }: SeasonalOffer, today: string): boolean {
  return year !== null && Date.parse(today) <= Date.parse(`${month} ${lastDay}, ${year} UTC`);
}
