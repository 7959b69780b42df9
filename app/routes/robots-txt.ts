import { servicesContext } from "#app/context.ts";
import type { Route } from "./+types/robots-txt.ts";

// Pages marked noindex are not barred here: a crawler has to fetch a page to see that mark.
export function loader({ context }: Route.LoaderArgs): Response {
  const { origin } = context.get(servicesContext).site;
  return new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`, {
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
}
