import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import type { Course } from "#content/courses.ts";
import { classFeeNote } from "#content/training.ts";
import { coursePath, isRenewal } from "#domain/catalogue/catalogue.ts";
import { priceLabel } from "#domain/catalogue/course-facts.ts";

function CourseCard({ course, className }: { course: Course; className: string }): ReactNode {
  const catalogue = useCatalogue();
  const renewal = isRenewal(course);
  return (
    <li className={`relative grid gap-x-10 gap-y-3 p-5 sm:px-6 ${className}`}>
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-4 font-display text-xl font-bold">
          <h3 className="flex-1">{course.title}</h3>
          <p className="flex-none text-aqua-700">{priceLabel(catalogue, course)}</p>
        </div>
        <p className="muted mt-1">{course.description}</p>
      </div>
      <div className="flex flex-wrap content-end items-center gap-2">
        {course.isForYouth ? (
          <span className="tag mr-auto">Youth Course</span>
        ) : (
          <>
            <span className="tag">Professional Certification</span>
            <span className={`tag mr-auto ${renewal ? "bg-sun-300" : ""}`}>
              {renewal ? "Renewal Course" : "Full Certification"}
            </span>
          </>
        )}
        <a href={coursePath(course)} className="link after:absolute after:inset-0 lg:ml-4">
          View Course Details<span className="sr-only">: {course.title}</span>
        </a>
      </div>
    </li>
  );
}

/** Full courses as cards, then their renewals as a quieter list. */
export function CourseCards({ courses }: { courses: Course[] }): ReactNode {
  const renewals = courses.filter(isRenewal);
  return (
    <section className="wrap my-12 sm:my-16">
      <h2 className="text-section">Available Courses</h2>
      <p className="muted mt-2">{`Prices are per person. ${classFeeNote}`}</p>
      <ul className="mt-6 grid grid-cols-1 gap-4 md:grid-cols-2">
        {courses
          .filter((course) => !isRenewal(course))
          .map((course) => (
            <CourseCard
              key={course.id}
              course={course}
              className="card transition-shadow hover:shadow-lift md:odd:last:col-span-2"
            />
          ))}
      </ul>
      {renewals.length > 0 && (
        <ul
          aria-label="Renewals"
          className="mt-8 divide-y divide-sand-200 overflow-hidden rounded-2xl bg-sand-100"
        >
          {renewals.map((course) => (
            <CourseCard
              key={course.id}
              course={course}
              className="hover:bg-sun-100 lg:grid-cols-[1fr_auto] lg:items-center"
            />
          ))}
        </ul>
      )}
    </section>
  );
}
