import type { ReactNode } from "react";
import { servicesContext } from "#app/context.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { pageGroupsOf } from "#domain/site/pages.ts";
import type { Route } from "./+types/sitemap.ts";

const lead = "Every course, price list and guide on this site.";

type Group = { title: string; pages: { path: string; title: string }[] };

export function loader({ context }: Route.LoaderArgs): Group[] {
  return pageGroupsOf(context.get(servicesContext).curriculum).map((group) => ({
    title: group.title,
    pages: group.pages
      .filter(({ isIndexed }) => isIndexed)
      .map(({ path, title }) => ({ path, title })),
  }));
}

export const meta = pageMeta({ title: "Sitemap", description: lead });

export default function Sitemap({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHero title="Sitemap" lead={lead} />
      <div className="wrap gap-12 py-12 sm:columns-2 lg:columns-3">
        {loaderData.map(({ title, pages }) => (
          <section key={title} className="break-inside-avoid pb-10">
            <h2 className="border-b-2 border-aqua-300 pb-2 text-xl">{title}</h2>
            <ul className="mt-3 space-y-2">
              {pages.map((page) => (
                <li key={page.path}>
                  <a href={page.path} className="link">
                    {page.title}
                  </a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
