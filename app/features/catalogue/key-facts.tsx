import type { ReactNode } from "react";
import { href } from "react-router";
import { useCurriculum } from "#app/shell/use-edition.ts";
import type { Course } from "#content/courses.ts";
import {
  coursePath,
  findCourse,
  isRenewal,
  renewalOf,
  type Curriculum,
} from "#domain/catalogue/catalogue.ts";
import { ageFact, swimFact, timeFact, validityFact } from "#domain/catalogue/course-facts.ts";

function prerequisite(curriculum: Curriculum, course: Course): { value: ReactNode; note?: string } {
  const earlier = findCourse(curriculum, course.renews ?? course.requires);
  if (!earlier && !isRenewal(course)) return { value: "No earlier course" };
  if (!earlier) {
    const fullCourses = href("/category/:category", { category: course.category });
    return {
      value: (
        <a href={fullCourses} className="link font-bold">
          Any full course
        </a>
      ),
    };
  }
  return {
    value: (
      <a href={coursePath(earlier)} className="link font-bold">
        {earlier.title}
      </a>
    ),
    note: course.renews && "The full course",
  };
}

/** What decides whether someone can take a course. `className` sets the columns. */
export function KeyFacts({ course, className }: { course: Course; className: string }): ReactNode {
  const curriculum = useCurriculum();
  const renewal = renewalOf(curriculum, course);
  const facts = {
    Age: ageFact(course),
    "Swim test": swimFact(course),
    Time: timeFact(course),
    "Valid for": {
      ...validityFact(course),
      ...(renewal && {
        note: (
          <a href={coursePath(renewal)} className="link">
            How to renew
          </a>
        ),
      }),
    },
    Prerequisite: prerequisite(curriculum, course),
  };
  return (
    <dl className={`grid grid-cols-2 gap-x-5 gap-y-6 ${className}`}>
      {Object.entries(facts).map(([label, { value, note }]) => (
        <div key={label} className="border-l-2 border-aqua-300 pl-3 max-sm:last:col-span-2 sm:pl-4">
          <dt className="eyebrow">{label}</dt>
          <dd className="font-display text-lg leading-snug font-bold sm:text-xl">{value}</dd>
          {note && <dd className="muted text-sm">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
