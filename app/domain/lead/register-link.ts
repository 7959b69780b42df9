import type { PricingOption } from "#domain/pricing/options.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import { withQuery } from "#domain/site/page-query.ts";
import type { OfferId } from "./subject.ts";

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
