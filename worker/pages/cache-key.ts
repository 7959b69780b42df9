import { finderHref, readFinderAnswers } from "#domain/catalogue/finder.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { readRegisterContext } from "#domain/lead/register-query.ts";
import {
  chosenOptions,
  optionsQuery,
  pricingOptions,
  readIndividualPricing,
} from "#domain/pricing/options.ts";
import { hasQuoteInput } from "#domain/pricing/quote-query.ts";
import { publicPages } from "#domain/site/pages.ts";

/** The query that a page renders from, in one spelling, or `null` if this one is not to be kept. */
type OwnQuery = (query: URLSearchParams) => string | null;

const queryOf = (link: string): string => link.split("?")[1] ?? "";
const withOptions: OwnQuery = (query) => String(optionsQuery(pricingOptions, chosenOptions(query)));

// A page that is not listed here must render the same whatever its query.
const ownQueries: Record<string, OwnQuery> = {
  "/course-selection": (query) => queryOf(finderHref(readFinderAnswers(query))),
  "/individual-pricing": (query) => {
    const { shown, options } = readIndividualPricing(query);
    return shown ? `view=prices&${optionsQuery(pricingOptions, options)}` : "";
  },
  "/instructor-pricing-chart": withOptions,
  "/onsite-group-pricing-chart": withOptions,
  "/quote": (query) => (hasQuoteInput(query) ? null : ""),
  "/contact-register": (query) => {
    const context = readRegisterContext(query);
    return context.lines ? null : queryOf(registerHref(context));
  },
};

const cachedPaths = new Set([
  ...publicPages.map(({ path }) => path),
  "/sitemap.xml",
  "/robots.txt",
]);

/**
 * The one URL that stands for all that give the same public page, or `null` for anything else.
 * Campaign tags and invented parameters fall away here, so they neither reach another visitor nor
 * grow the cache.
 */
export function cacheKeyOf({ origin, pathname, searchParams }: URL): string | null {
  if (!cachedPaths.has(pathname)) return null;
  const readOwnQuery = ownQueries[pathname];
  const query = readOwnQuery ? readOwnQuery(searchParams) : "";
  return query === null ? null : `${origin}${pathname}${query && `?${query}`}`;
}
