import type { Listing } from "#domain/catalogue/catalogue.ts";
import { readPageQuery } from "#domain/site/page-query.ts";
import { findPublicPage, mayBePublicPage } from "#domain/site/pages.ts";
import { pageOfPart } from "#domain/site/parts.ts";

const crawlerFiles = ["/sitemap.xml", "/robots.txt"];

/** False for an address that has no key in any edition. */
export const mayHaveKey = ({ pathname }: URL): boolean =>
  mayBePublicPage(pageOfPart(pathname) ?? pathname) || crawlerFiles.includes(pathname);

/**
 * The one URL that stands for all that give the same public page or part, or `null` for anything else.
 * Campaign tags and invented parameters fall away here, so they neither reach another visitor nor
 * grow the cache.
 */
export function cacheKeyOf(
  { catalogue, curriculum }: Listing,
  { origin, pathname, searchParams }: URL,
): string | null {
  const page = findPublicPage(curriculum, pageOfPart(pathname) ?? pathname);
  if (!page && !crawlerFiles.includes(pathname)) return null;
  const query = page?.query
    ? page.query.write(readPageQuery(catalogue, page.query, searchParams), catalogue)
    : "";
  return query === null ? null : `${origin}${pathname}${query && `?${query}`}`;
}
