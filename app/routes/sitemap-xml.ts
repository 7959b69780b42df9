import { servicesContext } from "#app/context.ts";
import { publicPagesOf } from "#domain/site/pages.ts";
import type { Route } from "./+types/sitemap-xml.ts";

export function loader({ context }: Route.LoaderArgs): Response {
  const { site, curriculum } = context.get(servicesContext);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...publicPagesOf(curriculum)
      .filter((page) => page.isIndexed)
      .map(({ path }) => `<url><loc>${site.origin}${path}</loc></url>`),
    "</urlset>\n",
  ];
  return new Response(lines.join("\n"), {
    headers: { "Content-Type": "application/xml; charset=utf-8" },
  });
}
