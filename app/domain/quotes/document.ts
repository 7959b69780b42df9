import { paymentMethods } from "#content/payment-methods.ts";
import { onsiteIncludes, priceTerms } from "#content/price-terms.ts";
import { terms } from "#content/terms.ts";
import { fullName, type Lead } from "#domain/lead/lead.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import type { Business } from "#domain/site/site.ts";
import { sumLines } from "./pricing.ts";
import type { QuoteDocument } from "./quote.ts";

const included: Record<WayToBuy, string> = {
  individual: "The online home-study course, for each person.",
  onsite: `${priceTerms.onsite.covers} Each seat covers ${onsiteIncludes}.`,
  tickets: priceTerms.tickets.covers,
};

const asSentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

type Particulars = Pick<
  QuoteDocument,
  "number" | "issuedOn" | "expiresOn" | "replaces" | "way" | "lines"
>;

export function documentOf(
  business: Business,
  lead: Lead,
  particulars: Particulars,
): QuoteDocument {
  const { name, phone, email, address, issuer, logo, purchasingLinks } = business;
  const { way, lines } = particulars;
  const hasCourses = lines.some(({ rowId }) => rowId);
  const hasOthers = lines.some(({ rowId }) => !rowId);
  return {
    ...particulars,
    ...sumLines(lines),
    seller: { name, phone, email, address, issuer, logo, purchasingLinks },
    buyer: {
      company: lead.companyName ?? "",
      name: fullName(lead),
      place: [lead.city, lead.state, lead.country].filter(Boolean).join(", "),
      email: lead.email,
      phone: lead.workPhone || lead.cellPhone || "",
    },
    included: hasCourses ? included[way] : "",
    notIncluded: hasCourses
      ? asSentence(priceTerms[way].leavesOut) + (hasOthers ? " Every line above is included." : "")
      : "",
    waysToPay: paymentMethods,
    terms: terms.sections.map(({ heading, paragraphs, points = [] }) => ({
      heading,
      text: [...paragraphs, ...points].join(" "),
    })),
  };
}
