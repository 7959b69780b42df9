import { href } from "react-router";
import { keyIn } from "#app/lib/objects.ts";
import { withQuery } from "#domain/site/page-query.ts";
import { leadQuerySchema, type LeadQuery } from "#domain/staff/lead-query.ts";

export const leadHref = (reference: string): string =>
  href("/staff/leads/:reference", { reference });

type Filters = Partial<Record<keyof LeadQuery, string>>;

export const inboxHref = (filters: Filters = {}): string =>
  withQuery(href("/staff/leads"), new URLSearchParams(filters));

/** The filters and the sort in a query, without blanks or the page. */
export function filtersIn(query: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...query].filter(
      ([name, value]) => value && name !== "cursor" && keyIn(leadQuerySchema.shape, name),
    ),
  );
}

/** Only one of our own staff pages, so that a form cannot be made to send staff elsewhere. */
export function staffPathOrFront(path: string): string {
  return /^\/(staff(\/[\w-]+)*|test-webhook)(\?[!-~]*)?$/.test(path) ? path : href("/staff");
}
