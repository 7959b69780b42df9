import type { ReactNode } from "react";
import { CategoryGrid } from "#app/features/catalogue/category-grid.tsx";
import { Finder } from "#app/features/catalogue/finder/finder.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { finderQuery } from "#domain/catalogue/finder.ts";

const lead = "Answer a few questions to see the right course and its price.";

export const meta = pageMeta({ title: "Course Finder", description: lead });

export default function CourseSelection(): ReactNode {
  const answers = usePageQuery(finderQuery);
  return (
    <>
      <PageHero title="Find Your Course" lead={lead} />

      <Finder answers={answers} />
      <section className="wrap my-12 sm:my-20">
        <h2 className="text-section">Or Browse Every Course</h2>
        <CategoryGrid brief />
      </section>
    </>
  );
}
