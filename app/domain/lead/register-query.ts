import { keyIn } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { findExactCourse } from "#domain/catalogue/exact-course.ts";
import { readEstimateInput } from "#domain/pricing/estimate-query.ts";
import { chosenOptions } from "#domain/pricing/options.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { queryOf, type PageQuery } from "#domain/site/page-query.ts";
import { registerHref, type RegisterContext } from "./register-link.ts";
import { knownSubject, offerTitles } from "./subject.ts";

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
