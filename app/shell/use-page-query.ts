import { createContext, use, useMemo } from "react";
import { useSearchParams } from "react-router";
import { readPageQuery, type PageQuery } from "#domain/site/page-query.ts";
import { useCatalogue } from "./use-edition.ts";

/** The server provides the page that it is rendering, if that page is cached. */
export const CachedPage = createContext<{ path: string; query?: unknown } | undefined>(undefined);

/** The only way for a public page to read its query. */
export function usePageQuery<Choices>(pageQuery: PageQuery<Choices>): Choices {
  const catalogue = useCatalogue();
  const page = use(CachedPage);
  if (page && page.query !== pageQuery)
    throw new Error(
      `${page.path} reads a query that it does not declare in app/domain/site/pages.ts`,
    );
  const [query] = useSearchParams();
  return useMemo(() => readPageQuery(catalogue, pageQuery, query), [catalogue, pageQuery, query]);
}
