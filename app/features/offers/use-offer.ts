import { useSite } from "#app/shell/use-edition.ts";
import type { InstructorOffer } from "#content/instructor-offers.ts";
/** An offer with the figures in force. If those cannot be known just now, it has none to show. */
export type Offer = InstructorOffer & { isPriced: boolean };

export function useOffer(starting: InstructorOffer): Offer {
  const { offers } = useSite();
  if (!offers) return { ...starting, isPriced: false, normalCents: undefined, income: [] };
  const offer = { ...starting, ...offers[starting.id] };
  const rise = offer.ticketCents - starting.ticketCents;
  const income = starting.income.map(({ cents, toCents, tickets = 0, ...line }) => {
    // A cost is exact. A profit is in whole dollars a student, rounded down.
    const fall = tickets * (tickets > 0 ? Math.ceil(rise / 100) * 100 : rise);
    return { ...line, tickets, cents: cents - fall, toCents: toCents && toCents - fall };
  });
  return { ...offer, isPriced: true, income: income.filter(({ cents }) => cents > 0) };
}
