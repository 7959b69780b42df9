import { keyIn } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { readEstimateInput } from "#domain/pricing/estimate-query.ts";
import { chosenOptions, type PricingOption } from "#domain/pricing/options.ts";
import { wayTitles, type WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import { queryOf, withQuery, type PageQuery } from "#domain/site/page-query.ts";
import { knownSubject, offerTitles, type OfferId } from "./subject.ts";

/** What a visitor has already chosen, for the form to show filled in. */
export type RegisterContext = {
  type?: "individual" | "employer" | "contact";
  /** A catalogue course id or a price row id. */
  course?: string;
  offer?: OfferId;
  /** What a question is about: see `subjectTitle`. */
  subject?: string;
  options?: readonly PricingOption[];
  /** In the address it is called `route`. */
  way?: WayToBuy;
  /** Head counts by price row id. */
  lines?: Record<string, number>;
  /** With tickets: the price row of the instructor course to add. */
  instructor?: string;
};

export function registerHref({ options = [], lines, ...choices }: RegisterContext): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...choices, ...lines })) {
    if (value) query.set(name === "way" ? "route" : name, String(value));
  }
  for (const option of options) query.set(option, "true");
  return withQuery("/contact-register", query);
}

/** The inverse of `registerHref`. Whatever is stale or unknown is left out. */
function readRegisterContext(query: URLSearchParams, catalogue: Catalogue): RegisterContext {
  const { lines, instructor } = readEstimateInput(catalogue, query);
  return {
    type: keyIn(formTypes, query.get("type")),
    course: findExactCourse(catalogue, query.get("course"))?.id,
    offer: keyIn(offerTitles, query.get("offer")),
    subject: knownSubject(catalogue, query.get("subject")),
    options: chosenOptions(query),
    way: keyIn(wayTitles, query.get("route")),
    lines:
      lines.length > 0
        ? Object.fromEntries(lines.map(({ row, quantity }) => [row.id, quantity]))
        : undefined,
    instructor: instructor?.id,
  };
}

export const registerQuery: PageQuery<RegisterContext> = {
  read: readRegisterContext,
  write: (context) => (context.lines ? null : queryOf(registerHref(context))),
};
