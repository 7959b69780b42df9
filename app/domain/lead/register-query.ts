import { keyIn } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { chosenOptions } from "#domain/pricing/options.ts";
import { routeTitles } from "#domain/pricing/price-book.ts";
import { readQuote } from "#domain/pricing/quote-query.ts";
import { offerTitles, type RegisterContext } from "./register-link.ts";

/** The inverse of `registerHref`. Whatever is stale or unknown is left out. */
export function readRegisterContext(query: URLSearchParams): RegisterContext {
  const { lines, instructor } = readQuote(query);
  return {
    type: keyIn(formTypes, query.get("type")),
    course: findExactCourse(query.get("course"))?.id,
    offer: keyIn(offerTitles, query.get("offer")),
    options: chosenOptions(query),
    route: keyIn(routeTitles, query.get("route")),
    lines:
      lines.length > 0
        ? Object.fromEntries(lines.map(({ row, quantity }) => [row.id, quantity]))
        : undefined,
    instructor: instructor?.id,
  };
}
