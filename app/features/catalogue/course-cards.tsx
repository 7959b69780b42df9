import type { ReactNode } from "react";
import { Link } from "react-router";
import { coursePath, isRenewal } from "#app/domain/catalogue.ts";
import { priceLabel } from "#app/domain/course-facts.ts";
import type { Course } from "#content/courses.ts";

function CourseCard({ course }: { course: Course }): ReactNode {
  const renewal = isRenewal(course);
  return (
    <li
      className={`card relative flex flex-col gap-3 p-5 transition-shadow hover:shadow-lift sm:p-6 ${renewal ? "bg-sand-100" : ""}`}
    >
      <div className="flex items-baseline justify-between gap-4 font-display text-xl font-bold">
        <h3 className="min-w-0">{course.title}</h3>
        <p className="flex-none text-aqua-700">{priceLabel(course)}</p>
      </div>
      <p className="muted">{course.description}</p>
      <div className="mt-auto flex flex-wrap items-center gap-2">
        <span className="tag">Professional Certification</span>
        <span className={`tag mr-auto ${renewal ? "bg-sun-300" : ""}`}>
          {renewal ? "Renewal Course" : "Full Certification"}
        </span>
        <Link to={coursePath(course)} className="link after:absolute after:inset-0">
          View Course Details<span className="sr-only">: {course.title}</span>
        </Link>
      </div>
    </li>
  );
}

export function CourseCards({ courses }: { courses: Course[] }): ReactNode {
  return (
    <section className="wrap my-12 sm:my-16">
      <h2 className="text-section">Available Courses</h2>
      <ul className="mt-6 grid grid-cols-1 gap-4 md:grid-cols-2">
        {courses.map((course) => (
          <CourseCard key={course.id} course={course} />
        ))}
      </ul>
    </section>
  );
}
