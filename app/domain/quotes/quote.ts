import * as z from "zod/mini";
import { shortLine } from "#domain/input/staff-rules.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import type { Business } from "#domain/site/site.ts";
import type { QuoteDraft } from "./draft.ts";
import type { PricedLine, QuoteSums } from "./pricing.ts";

/** The three discount programs, by the names that a quote gives them. */
export const programTitles = {
  competitor: "Lowest Price Guarantee",
  lastYear: "Inflation Buster",
  unpublished: "Special discount",
};

export type Program = keyof typeof programTitles;

export type QuoteState = "issued" | "accepted" | "replaced" | "withdrawn";

/** A lead's latest quote, as its lists, the export and the API show it. It is valid through `expiresOn`, in New York. */
export type LatestQuote = {
  number: string;
  state: QuoteState;
  totalCents: number;
  expiresOn: string;
  purchaseOrder?: string;
};

/** All that the document says. It is written once, so that no later price or edit changes it. */
export type QuoteDocument = QuoteSums & {
  number: string;
  issuedOn: string;
  expiresOn: string;
  /** The number of the quote that it takes the place of. */
  replaces: string | null;
  seller: Pick<
    Business,
    "name" | "phone" | "email" | "address" | "issuer" | "logo" | "purchasingLinks"
  >;
  buyer: { company: string; name: string; place: string; email: string; phone: string };
  way: WayToBuy;
  lines: PricedLine[];
  included: string;
  notIncluded: string;
  waysToPay: string[];
  terms: { heading: string; text: string }[];
};

export type Acceptance = { name: string; purchaseOrder: string; at: string };

export const acceptanceSchema = z.object({
  name: shortLine(100, "Enter your name"),
  purchaseOrder: shortLine(60),
});

/** What its link shows. One that is replaced or withdrawn may have gone to the wrong person, so it shows no document. */
export type QuoteView =
  | {
      state: "issued" | "expired" | "accepted";
      document: QuoteDocument;
      acceptance: Acceptance | null;
    }
  | { state: "replaced" | "withdrawn"; number: string; wasAccepted: boolean };

/** One of a lead's quotes, for staff. */
export type QuoteRecord = {
  token: string;
  state: QuoteState;
  document: QuoteDocument;
  draft: QuoteDraft;
  acceptance: Acceptance | null;
};

export const quotePath = (token: string): string => `/quotes/${token}`;

export function stateOn(
  today: string,
  { state, expiresOn }: Pick<LatestQuote, "state" | "expiresOn">,
): QuoteState | "expired" {
  return state === "issued" && expiresOn < today ? "expired" : state;
}

/** Whether it has been neither replaced nor withdrawn. */
export const isInForce = (quote: Pick<LatestQuote, "state"> | null): boolean =>
  quote?.state === "issued" || quote?.state === "accepted";

/** Its total, while the buyer can accept it or has. */
export function quotedCents(quote: LatestQuote | null, today: string): number | null {
  return quote && isInForce(quote) && stateOn(today, quote) !== "expired" ? quote.totalCents : null;
}

/** Names a quote and its state. A page sends it with a change, which is refused if a colleague or the buyer has changed the quote since. */
export const shownQuoteOf = (quote: LatestQuote | null): string =>
  quote ? `${quote.number} ${quote.state}` : "";

/** The id of each e-mail of a quote has this in it. */
export const quoteMailSuffix = (number: string): string => `quote_${number}_`;

/** The `data` of a `quote.accepted` event. */
export type AcceptedQuote = {
  reference: string;
  lead: Lead;
  quote: Pick<QuoteDocument, "number" | "totalCents"> & { acceptance: Acceptance };
};
