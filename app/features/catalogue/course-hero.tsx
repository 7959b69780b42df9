import type { ReactNode } from "react";
import { href } from "react-router";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { classFeeNote } from "#content/training.ts";
import { categoryTitle, coursePicture } from "#domain/catalogue/catalogue.ts";
import { priceLabel, priceRowIds } from "#domain/catalogue/course-facts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { withQuery } from "#domain/site/page-query.ts";
import { Breadcrumb, trailTo } from "./breadcrumb.tsx";
import { combinationsId } from "./combinations.tsx";

/** `pairId` is the price row of the course with the water that the visitor has chosen. */
type Chosen = { course: Course; pairId: string | undefined };

export function CourseActions({ course, pairId }: Chosen): ReactNode {
  return (
    <>
      {course.combinesWith && !pairId ? (
        <a href={`#${combinationsId}`} className="button button-main">
          Register Now
        </a>
      ) : (
        <a
          href={registerHref({ type: "individual", course: pairId ?? course.id })}
          className="button button-main"
        >
          Register Now
        </a>
      )}
      <a
        href={withQuery(
          href("/pricing"),
          new URLSearchParams(
            (pairId ? [pairId] : priceRowIds(course)).map((id) => ["course", id]),
          ),
        )}
        className="button"
      >
        Get Pricing
      </a>
    </>
  );
}

export function CourseHero({
  course,
  pairId,
  category,
}: Chosen & { category: Category }): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  const pair = findPriceRow(catalogue, pairId);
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
      aside={<HeroPicture src={coursePicture(curriculum, course)} />}
    >
      {pair && (
        <p className="w-full">
          Your choice: <strong>{pair.name}</strong>.{" "}
          <a href={`#${combinationsId}`} className="link">
            Change the water
          </a>
        </p>
      )}
      <p className="mr-4 max-sm:w-full">
        <span className="font-display text-4xl font-bold">
          {priceLabel(catalogue, pair ? { priceId: pair.id } : course)}
        </span>{" "}
        <span className="muted text-sm">per person</span>
      </p>
      <CourseActions course={course} pairId={pairId} />
      <p className="muted w-full text-sm">{classFeeNote}</p>
    </PageHero>
  );
}
