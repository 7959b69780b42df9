import { pick } from "#app/lib/objects.ts";
import { pricingMethods } from "#content/enquiry-form.ts";
import { freeCourses } from "#content/free-courses.ts";
import type { PriceRow } from "#content/prices.ts";
import { classFeeNote } from "#content/training.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { offerTerms } from "#domain/pricing/offers.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { leadHeadline } from "./describe.ts";
import type { Lead } from "./lead.ts";
import { itemized, onlyRowOf, orderOf, type Order } from "./order.ts";
import { listCounts } from "./price-order.ts";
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

function offerOf(catalogue: Catalogue, id: Lead["offer"], order: Order): AskedFor["offer"] {
  if (!id) return undefined;
  const title = offerTitles[id] ?? "An offer that has ended";
  if (order.offer) return { title, terms: offerTerms(order.offer) };
  const free = Object.values(freeCourses).find(({ offerId }) => offerId === id);
  const course = findPriceRow(catalogue, free?.rowId)?.name;
  const scope = course ? `It is for the ${course} course. ` : "";
  return { title, terms: `${scope}We will go over its terms with you when we reply.` };
}

function noteOnTotal(order: Order): string {
  const hasListPrices =
    !order.offer ||
    itemized(order).some(({ kind, totalCents }) => kind !== "prepaid" && totalCents);
  const basis = order.offer
    ? "Whatever the offer does not cover is at our published prices."
    : "These are our published prices, before any discount or offer.";
  return [
    order.unpriced && `This leaves out ${listCounts(order.unpriced)}.`,
    hasListPrices && basis,
    hasListPrices && order.way === "individual" && classFeeNote,
  ]
    .filter(Boolean)
    .join(" ");
}

export function askedFor(catalogue: Catalogue, lead: Lead): AskedFor {
  const order = orderOf(lead);
  const { unpriced = [], totalCents } = order;
  const lines: AskedFor["lines"] = [
    ...itemized(order).map((item) => pick(item, ["name", "quantity", "totalCents"])),
    ...unpriced.map(({ courseTitle, quantity }) => ({ name: courseTitle, quantity })),
  ];
  const unpricedNote =
    lead.formType === "contact" ? "" : "We will give you the price when we reply.";
  return {
    offer: offerOf(catalogue, lead.offer, order),
    lines: lines.length > 0 ? lines : [{ name: leadHeadline(lead).wants }],
    totalCents,
    note: totalCents === null ? unpricedNote : noteOnTotal(order),
  };
}

/** The row, if the lead is just one seat of it, at today's price, with no offer or discount asked for. */
export function payableRow(catalogue: Catalogue, lead: Lead): PriceRow | undefined {
  const { offer, pricingOptions = [], pricingMethod } = lead;
  const asksForDiscount =
    pricingOptions.length > 0 || (pricingMethod && !pricingMethods[pricingMethod]?.onlyWith);
  if (offer || asksForDiscount) return undefined;
  const order = orderOf(lead);
  const [line, another] = order.lines;
  const isOneSeat =
    order.way === "individual" && (line?.quantity ?? 1) === 1 && !another && !order.unpriced;
  const row = line
    ? findPriceRow(catalogue, line.rowId)
    : onlyRowOf(catalogue, order, order.ownCourse?.courseId);
  return isOneSeat && row?.individual && row.individual === order.totalCents ? row : undefined;
}

/** Stripe gives `client_reference_id` back with the payment. */
export function paymentUrl(link: string, reference: string): string {
  const url = new URL(link);
  url.searchParams.set("client_reference_id", reference);
  return url.href;
}
