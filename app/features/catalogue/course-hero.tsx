import type { ReactNode } from "react";
import { href } from "react-router";
import { usePrices } from "#app/shell/use-prices.ts";
import { HeroPicture } from "#app/ui/hero-picture.tsx";
import { Link } from "#app/ui/link.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { classFeeNote } from "#content/training.ts";
import { categoryTitle, coursePicture } from "#domain/catalogue/catalogue.ts";
import { priceLabel, priceRowIds } from "#domain/catalogue/course-facts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { withQuery } from "#domain/site/page-query.ts";
import { Breadcrumb, trailTo } from "./breadcrumb.tsx";

export function CourseActions({ course }: { course: Course }): ReactNode {
  return (
    <>
      <Link
        to={registerHref({ type: "individual", course: course.id })}
        className="button button-main"
      >
        Register Now
      </Link>
      <Link
        to={withQuery(
          href("/pricing"),
          new URLSearchParams(priceRowIds(course).map((id) => ["course", id])),
        )}
        className="button"
      >
        Get Pricing
      </Link>
    </>
  );
}

export function CourseHero({
  course,
  category,
}: {
  course: Course;
  category: Category;
}): ReactNode {
  const prices = usePrices();
  return (
    <PageHero
      above={
        <>
          <Breadcrumb trail={trailTo(category, course)} />
          <p className="eyebrow mt-6 -mb-2 text-sun-300">{categoryTitle(category)}</p>
        </>
      }
      title={course.title}
      lead={course.description}
      aside={<HeroPicture src={coursePicture(course)} />}
    >
      <p className="mr-4 max-sm:w-full">
        <span className="font-display text-4xl font-bold">{priceLabel(prices, course)}</span>{" "}
        <span className="muted text-sm">per person</span>
      </p>
      <CourseActions course={course} />
      <p className="muted w-full text-sm">{classFeeNote}</p>
    </PageHero>
  );
}
