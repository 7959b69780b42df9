import type { ReactNode } from "react";
import { Link, type MetaDescriptor } from "react-router";
import { pageMeta } from "#app/shell/page-meta.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { pageGroups } from "#domain/site/pages.ts";
import type { Route } from "./+types/sitemap.ts";

const lead = "Every course, price list and guide on this site.";

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Sitemap", description: lead });
}

export default function Sitemap(): ReactNode {
  return (
    <>
      <PageHero title="Sitemap" lead={lead} />
      <div className="wrap gap-12 py-12 sm:columns-2 lg:columns-3">
        {pageGroups.map(({ title, pages }) => (
          <section key={title} className="break-inside-avoid pb-10">
            <h2 className="border-b-2 border-aqua-300 pb-2 text-xl">{title}</h2>
            <ul className="mt-3 space-y-2">
              {pages
                .filter((page) => page.isIndexed)
                .map((page) => (
                  <li key={page.path}>
                    <Link to={page.path} className="link">
                      {page.title}
                    </Link>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
