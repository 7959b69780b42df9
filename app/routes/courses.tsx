import type { ReactNode } from "react";
import { href } from "react-router";
import { servicesContext } from "#app/context.ts";
import { CategoryGrid } from "#app/features/catalogue/category-grid.tsx";
import { NotSurePanel } from "#app/features/catalogue/not-sure-panel.tsx";
import { courseListData } from "#app/features/catalogue/structured-data.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import type { Curriculum } from "#domain/catalogue/catalogue.ts";
import type { Route } from "./+types/courses.ts";

const leadFor = ({ courses }: Curriculum): string =>
  `${courses.length} courses, from a first water safety class to training the trainers. Each has an online home study and an in-person class.`;

export function loader({ context }: Route.LoaderArgs): Curriculum {
  return context.get(servicesContext).curriculum;
}

export const meta = pageMeta(({ loaderData }: Route.MetaArgs) => {
  return {
    title: "Select Your Course",
    description: leadFor(loaderData),
    structuredData: (site) => [courseListData(site, loaderData.courses)],
  };
});

export default function Courses({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHero title="Select Your Course" lead={leadFor(loaderData)}>
        <a href={href("/course-selection")} className="button button-main">
          Help Me Choose
        </a>
        <span className="muted text-sm">Five questions at most</span>
      </PageHero>

      <section className="wrap mt-8 mb-12 sm:mb-20">
        <h2 className="eyebrow mb-3 font-sans">Course Categories</h2>
        <ul className="flex flex-wrap gap-2 max-sm:flex-col">
          {loaderData.categories.map(({ id, name }) => (
            <li key={id}>
              <a href={`#${id}`} className="button button-small w-full border-navy-200 bg-white">
                {name}
              </a>
            </li>
          ))}
        </ul>
        <CategoryGrid />
      </section>
      <NotSurePanel />
    </>
  );
}
