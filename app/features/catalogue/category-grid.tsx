import type { ReactNode } from "react";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { classFeeNote } from "#content/training.ts";
import {
  categoryPath,
  categoryTitle,
  coursePath,
  coursesIn,
  courseSummary,
  isRenewal,
  renewalOf,
} from "#domain/catalogue/catalogue.ts";
import { fromPriceOfRows, priceRowIds, startingRowIds } from "#domain/catalogue/course-facts.ts";

function CourseRow({ course, brief }: { course: Course; brief?: boolean }): ReactNode {
  const curriculum = useCurriculum();
  const renewal = renewalOf(curriculum, course);
  return (
    <li className="relative border-b border-sand-200 py-2.5 last:border-0">
      <div className="flex items-baseline justify-between gap-3">
        <a href={coursePath(course)} className="leading-6 font-semibold hover:underline">
          {course.title}
        </a>
        {renewal && (
          <a
            href={coursePath(renewal)}
            aria-label={`Renew: ${renewal.title}`}
            className="link flex-none text-sm/6"
          >
            Renew
          </a>
        )}
      </div>
      <p className={`muted text-sm ${brief ? "max-sm:hidden" : ""}`}>{courseSummary(course)}</p>
    </li>
  );
}

type CardProps = { category: Category; wide: boolean; brief?: boolean };

function CategoryCard({ category, wide, brief }: CardProps): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  const courses = coursesIn(curriculum, category);
  const rowIds = startingRowIds(
    catalogue,
    courses.filter((course) => !isRenewal(course)).flatMap(priceRowIds),
  );
  const price = fromPriceOfRows(useCatalogue(), rowIds).replace(/^\$/, "From $&");
  return (
    <li
      id={category.id}
      className={`card relative flex flex-col overflow-hidden transition-shadow hover:shadow-lift ${wide ? "md:col-span-full lg:flex-row" : ""}`}
    >
      <div className={wide ? "on-navy flex flex-col lg:w-5/12" : ""}>
        <img
          src={category.picture}
          alt=""
          loading="lazy"
          className={`aspect-8/5 w-full object-cover ${wide ? "lg:grow" : ""}`}
        />
        <div className={wide ? "p-5 sm:p-8" : "p-5 pb-0 sm:p-6 sm:pb-0"}>
          <h3 className={wide ? "text-section" : "text-xl"}>
            <a
              href={courses[0] ? coursePath(courses[0]) : categoryPath(category)}
              className="after:absolute after:inset-0"
            >
              {categoryTitle(category)}
            </a>
          </h3>
          <p className="muted mt-2">{category.summary}</p>
          <p className="mt-3">
            <strong className="font-display text-2xl">{price}</strong>{" "}
            <span className="muted text-sm">per person</span>
          </p>
        </div>
      </div>
      <div className="flex flex-1 flex-col p-5 pt-2 sm:p-6 sm:pt-2">
        <ul className={`mb-3 grid gap-x-8 ${wide ? "md:grid-cols-2 lg:mt-4" : ""}`}>
          {courses
            .filter((course) => !course.renews)
            .map((course) => (
              <CourseRow key={course.id} course={course} brief={brief} />
            ))}
        </ul>
        <a
          href={categoryPath(category)}
          className="button button-small relative mt-auto self-start"
        >
          Details and Prices<span className="sr-only">: {category.name}</span>
        </a>
      </div>
    </li>
  );
}

/** `brief` leaves out the courses' summaries on a phone. */
export function CategoryGrid({ brief }: { brief?: boolean }): ReactNode {
  const curriculum = useCurriculum();
  return (
    <>
      <ul className="mt-8 grid grid-cols-1 gap-6 md:grid-cols-2 lg:grid-cols-3">
        {curriculum.categories.map((category, index) => (
          <CategoryCard key={category.id} category={category} wide={index === 0} brief={brief} />
        ))}
      </ul>
      <p className="muted mt-4 text-sm">{`Prices are for a first certification; renewals and Junior Lifeguard are priced on their own pages. ${classFeeNote}`}</p>
    </>
  );
}
