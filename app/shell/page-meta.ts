import type { MetaDescriptor } from "react-router";
import { tidyPath } from "#domain/site/page-query.ts";
import type { Site } from "#domain/site/site.ts";

export type MetaArgs = {
  matches: readonly ({ loaderData?: unknown } | undefined)[];
  location: { pathname: string };
};

type Page = {
  title: string;
  description: string;
  noindex?: boolean;
  canonicalPath?: string;
  /** Schema.org items, for JSON-LD. */
  structuredData?: (site: Site) => object[];
};

/** Makes a route's `meta`. A page whose words depend on its data gives a function. */
export function pageMeta<Args extends MetaArgs>(
  page: Page | ((args: Args) => Page),
): (args: Args) => MetaDescriptor[] {
  return (args) => tagsOf(args, typeof page === "function" ? page(args) : page);
}

function tagsOf({ matches, location }: MetaArgs, page: Page): MetaDescriptor[] {
  const site = matches[0]?.loaderData as Site;
  const url = site.origin + (page.canonicalPath ?? tidyPath(location.pathname));
  const openGraph = {
    type: "website",
    site_name: site.name,
    title: page.title,
    description: page.description,
    url,
    image: `${site.origin}/share.png`,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": "A lifeguard chair and rescue tube beside a pool",
  };
  return [
    { title: `${page.title} | ${site.name}` },
    { name: "description", content: page.description },
    page.noindex
      ? { name: "robots", content: "noindex" }
      : { tagName: "link", rel: "canonical", href: url },
    ...Object.entries(openGraph).map(([key, content]) => ({ property: `og:${key}`, content })),
    { name: "twitter:card", content: "summary_large_image" },
    ...(page.structuredData?.(site) ?? []).map((item) => ({
      "script:ld+json": { "@context": "https://schema.org", ...item },
    })),
  ];
}
