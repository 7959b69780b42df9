import { useSite } from "#app/shell/use-edition.ts";
import type { InstructorOffer } from "#content/instructor-offers.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { formatMoney, formatPrice } from "#domain/pricing/money.ts";
import { offerTerms } from "#domain/pricing/offers.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { priceTiers, unitPrice } from "#domain/pricing/ways-to-buy.ts";

export const ticketPrice = ({ isPriced, ticketCents }: Offer): string =>
  formatPrice(isPriced ? ticketCents : null);

export function prepayment({ isPriced, prepaidTickets, ticketCents }: Offer): string {
  return formatPrice(isPriced ? prepaidTickets * ticketCents : null);
}

export const termsOf = (offer: Offer): string => offerTerms(offer.isPriced ? offer : undefined);

/** Names the price list's tier only while the offer's ticket really is at that rate. */
export function ticketNoteOf(catalogue: Catalogue, offer: Offer): string {
  const { ticketNote = "", ticketRows, prepaidTickets, ticketCents } = offer;
  const listRate = unitPrice(
    requirePriceRow(catalogue, ticketRows[0] ?? ""),
    "tickets",
    prepaidTickets,
  );
  const tier = priceTiers.findLast(({ minimum }) => minimum <= prepaidTickets)?.label;
  return listRate === ticketCents
    ? `That is the rate for ${tier} student tickets. ${ticketNote}`
    : ticketNote;
}

const classSize = 10;

/** The price tables' figures for the same things, and when each applies. */
export function listedTerms(
  catalogue: Catalogue,
  { rowId, ticketRows, normalCents }: InstructorOffer,
): string {
  const listedAt = (cents: number | null): string =>
    cents === null ? "priced on request" : formatMoney(cents);
  const course = listedAt(requirePriceRow(catalogue, rowId).individual);
  const tickets = ticketRows.map((id) => {
    const row = requirePriceRow(catalogue, id);
    const cents = unitPrice(row, "tickets", classSize);
    return `${listedAt(cents)}${cents === null ? "" : " each"} for ${row.name}`;
  });
  const own = normalCents
    ? `These ticket prices and the ${formatMoney(normalCents)} course fee are`
    : "These are";
  return `${own} this offer's own terms, and apply when you take it. Without the offer our price list applies: the course is ${course}, and ${classSize} tickets are ${tickets.join(", or ")}.`;
}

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
