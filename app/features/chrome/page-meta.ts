import type { MetaDescriptor } from "react-router";
import type { Site } from "#app/domain/site.ts";

type MetaArgs = {
  matches: readonly ({ loaderData?: unknown } | undefined)[];
  location: { pathname: string };
};

type Page = { title: string; description: string; noindex?: boolean; canonicalPath?: string };

export function pageMeta({ matches, location }: MetaArgs, page: Page): MetaDescriptor[] {
  const site = matches[0]?.loaderData as Site;
  const url = site.origin + (page.canonicalPath ?? location.pathname);
  return [
    { title: `${page.title} | ${site.name}` },
    { name: "description", content: page.description },
    page.noindex
      ? { name: "robots", content: "noindex" }
      : { tagName: "link", rel: "canonical", href: url },
  ];
}
