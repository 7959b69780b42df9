import { pricingMethods } from "#content/enquiry-form.ts";
import type { PriceRow } from "#content/prices.ts";
import { classFeeNote } from "#content/training.ts";
import { findPriceRow, type PriceBook } from "#domain/pricing/price-book.ts";
import { leadHeadline } from "./describe.ts";
import { listCounts } from "./quote-request.ts";
import { onlyRowOf, valueOf, type Lead } from "./record.ts";
/** What a lead asks for, in our own words. It holds nothing that the visitor typed, so it can go to an address that may not be theirs. */
export type AskedFor = {
  lines: { name: string; quantity?: number; totalCents?: number | null }[];
  /** `null` where it is not known. */
  totalCents: number | null;
  /** Words to put beside the total. */
  note: string;
};

export function askedFor(lead: Lead): AskedFor {
  const { quote, employerCoursesData: counted } = lead;
  const unpriced = (quote ? quote.unpriced : counted) ?? [];
  const lines: AskedFor["lines"] = [
    ...(quote?.lines ?? []).map(({ name, quantity, totalCents }) => ({
      name,
      quantity,
      totalCents,
    })),
    ...(quote?.instructor
      ? [{ name: quote.instructor.name, quantity: 1, totalCents: quote.instructor.totalCents }]
      : []),
    ...unpriced.map(({ courseTitle, quantity }) => ({ name: courseTitle, quantity })),
  ];
  const totalCents = valueOf(lead);
  const leftOut = quote?.unpriced ? `This leaves out ${listCounts(quote.unpriced)}. ` : "";
  const pricedNote = `${leftOut}These are our published prices, before any discount or offer.${(quote?.route ?? "individual") === "individual" ? ` ${classFeeNote}` : ""}`;
  const unpricedNote =
    lead.formType === "contact" ? "" : "We will give you the price when we reply.";
  return {
    lines: lines.length > 0 ? lines : [{ name: leadHeadline(lead).wants }],
    totalCents,
    note: totalCents === null ? unpricedNote : pricedNote,
  };
}

/** The row, if the lead is just one seat of it, at today's price, with no offer or discount asked for. */
export function payableRow(prices: PriceBook, lead: Lead): PriceRow | undefined {
  const { quote, offer, pricingOptions = [], pricingMethod } = lead;
  const asksForDiscount =
    pricingOptions.length > 0 || (pricingMethod && !pricingMethods[pricingMethod]?.onlyWith);
  const [line, another] = quote?.lines ?? [];
  const isOneSeat =
    !quote || (quote.route === "individual" && line?.quantity === 1 && !another && !quote.unpriced);
  const row = line ? findPriceRow(prices, line.rowId) : onlyRowOf(prices, lead);
  return !offer &&
    !asksForDiscount &&
    isOneSeat &&
    row?.individual &&
    row.individual === valueOf(lead)
    ? row
    : undefined;
}

/** Stripe gives `client_reference_id` back with the payment. */
export function paymentUrl(link: string, reference: string): string {
  const url = new URL(link);
  url.searchParams.set("client_reference_id", reference);
  return url.href;
}

/** What the holder of the e-mailed link may see. */
export type RequestView = {
  reference: string;
  asked: AskedFor;
  callAt: number | null;
  /** Whether we have a number to ring. The number itself is not shown. */
  hasPhone: boolean;
};
