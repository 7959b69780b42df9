import type { ReactNode } from "react";
import { data, href } from "react-router";
import { servicesContext } from "#app/context.ts";
import { Breadcrumb, breadcrumbData, trailTo } from "#app/features/catalogue/breadcrumb.tsx";
import { CategoryAdvice } from "#app/features/catalogue/category-advice.tsx";
import { CourseCards } from "#app/features/catalogue/course-cards.tsx";
import { SpecialtyComparison } from "#app/features/catalogue/specialty-comparison.tsx";
import { courseListData } from "#app/features/catalogue/structured-data.ts";
import { movedTo } from "#app/lib/moved-to.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { DeadEnd } from "#app/ui/dead-end.tsx";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import {
  categoryPath,
  categoryTitle,
  coursesIn,
  findCategory,
} from "#domain/catalogue/catalogue.ts";
import { tidyPath } from "#domain/site/page-query.ts";
import type { Route } from "./+types/category.ts";

const missing = {
  title: "Category Not Found",
  description: "The course category you are looking for doesn't exist.",
};

type CategoryPage = { category: Category; courses: Course[] };

export function loader({
  context,
  params,
  request,
}: Route.LoaderArgs): ReturnType<typeof data<CategoryPage | null>> {
  const { curriculum } = context.get(servicesContext);
  const category = findCategory(curriculum, tidyPath(params.category)) ?? null;
  if (category && category.id !== params.category) throw movedTo(categoryPath(category), request);
  return data(
    category && { category, courses: coursesIn(curriculum, category) },
    category ? 200 : 404,
  );
}

export const meta = pageMeta(({ loaderData }: Route.MetaArgs) => {
  if (!loaderData) return { ...missing, noindex: true };
  const { category, courses } = loaderData;
  return {
    title: categoryTitle(category),
    description: category.summary,
    structuredData: (site) => [
      breadcrumbData(site.origin, trailTo(category)),
      courseListData(site, courses),
    ],
  };
});

export default function CategoryRoute({ loaderData }: Route.ComponentProps): ReactNode {
  if (!loaderData) {
    return (
      <DeadEnd title={missing.title} text={missing.description}>
        <a href={href("/courses")} className="button button-main">
          View All Categories
        </a>
      </DeadEnd>
    );
  }
  const { category, courses } = loaderData;
  return (
    <>
      <PageHero
        above={<Breadcrumb trail={trailTo(category)} />}
        title={categoryTitle(category)}
        lead={category.summary}
        aside={<HeroPicture src={category.picture} />}
      >
        <a href={href("/courses")} className="button">
          View All Categories
        </a>
      </PageHero>

      <SpecialtyComparison courses={courses} />
      <CourseCards courses={courses} />
      <CategoryAdvice category={category} />
      <ClosingCall
        title="Need Help Choosing?"
        text="Tell us about the job, and we will point you to the course that fits it."
      >
        <a href={href("/contact-register")} className="button button-main">
          Contact Us
        </a>
        <a href={href("/course-selection")} className="button">
          Try the Course Finder
        </a>
      </ClosingCall>
    </>
  );
}
