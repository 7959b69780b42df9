import { readPageQuery } from "#domain/site/page-query.ts";
import { findPublicPage } from "#domain/site/pages.ts";
const crawlerFiles = ["/sitemap.xml", "/robots.txt"];

/**
 * The one URL that stands for all that give the same public page, or `null` for anything else.
 * Campaign tags and invented parameters fall away here, so they neither reach another visitor nor
 * grow the cache.
 */
export function cacheKeyOf({ origin, pathname, searchParams }: URL): string | null {
  const page = findPublicPage(pathname);
  if (!page && !crawlerFiles.includes(pathname)) return null;
  const query = page?.query ? page.query.write(readPageQuery(page.query, searchParams)) : "";
  return query === null ? null : `${origin}${pathname}${query && `?${query}`}`;
}
