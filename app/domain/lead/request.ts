import { pick } from "#app/lib/pick.ts";
import { pricingMethods } from "#content/enquiry-form.ts";
import { freeCourses } from "#content/free-courses.ts";
import type { PriceRow } from "#content/prices.ts";
import { classFeeNote } from "#content/training.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { offerTerms } from "#domain/pricing/offer-terms.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { leadHeadline } from "./describe.ts";
import { itemized } from "./itemized.ts";
import { listCounts } from "./quote-request.ts";
import { onlyRowOf, valueOf, type Lead } from "./record.ts";
import { offerTitles } from "./subject.ts";

/** What a lead asks for, in our own words. It holds nothing that the visitor typed, so it can go to an address that may not be theirs. */
export type AskedFor = {
  offer?: { title: string; terms: string };
  lines: { name: string; quantity?: number; totalCents?: number | null }[];
  /** `null` where it is not known. */
  totalCents: number | null;
  /** Words to put beside the total. */
  note: string;
};

function offerOf(catalogue: Catalogue, { offer: id, quote }: Lead): AskedFor["offer"] {
  if (!id) return undefined;
  const title = offerTitles[id] ?? "An offer that has ended";
  if (quote?.offer) return { title, terms: offerTerms(quote.offer) };
  const free = Object.values(freeCourses).find(({ offerId }) => offerId === id);
  const course = findPriceRow(catalogue, free?.rowId)?.name;
  const scope = course ? `It is for the ${course} course. ` : "";
  return { title, terms: `${scope}We will go over its terms with you when we reply.` };
}

function noteOnTotal({ quote }: Lead): string {
  const hasListPrices =
    !quote?.offer ||
    itemized(quote).some(({ kind, totalCents }) => kind !== "prepaid" && totalCents);
  const basis = quote?.offer
    ? "Whatever the offer does not cover is at our published prices."
    : "These are our published prices, before any discount or offer.";
  return [
    quote?.unpriced && `This leaves out ${listCounts(quote.unpriced)}.`,
    hasListPrices && basis,
    hasListPrices && (quote?.route ?? "individual") === "individual" && classFeeNote,
  ]
    .filter(Boolean)
    .join(" ");
}

export function askedFor(catalogue: Catalogue, lead: Lead): AskedFor {
  const { quote, employerCoursesData: counted } = lead;
  const unpriced = (quote ? quote.unpriced : counted) ?? [];
  const lines: AskedFor["lines"] = [
    ...(quote ? itemized(quote) : []).map((item) => pick(item, ["name", "quantity", "totalCents"])),
    ...unpriced.map(({ courseTitle, quantity }) => ({ name: courseTitle, quantity })),
  ];
  const totalCents = valueOf(lead);
  const unpricedNote =
    lead.formType === "contact" ? "" : "We will give you the price when we reply.";
  return {
    offer: offerOf(catalogue, lead),
    lines: lines.length > 0 ? lines : [{ name: leadHeadline(lead).wants }],
    totalCents,
    note: totalCents === null ? unpricedNote : noteOnTotal(lead),
  };
}

/** The row, if the lead is just one seat of it, at today's price, with no offer or discount asked for. */
export function payableRow(catalogue: Catalogue, lead: Lead): PriceRow | undefined {
  const { quote, offer, pricingOptions = [], pricingMethod } = lead;
  const asksForDiscount =
    pricingOptions.length > 0 || (pricingMethod && !pricingMethods[pricingMethod]?.onlyWith);
  const [line, another] = quote?.lines ?? [];
  const isOneSeat =
    !quote || (quote.route === "individual" && line?.quantity === 1 && !another && !quote.unpriced);
  const row = line ? findPriceRow(catalogue, line.rowId) : onlyRowOf(catalogue, lead);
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
