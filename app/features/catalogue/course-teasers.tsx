import type { ReactNode } from "react";
import { useCurriculum } from "#app/shell/use-edition.ts";
import { coursePath, courseSummary, findCourse } from "#domain/catalogue/catalogue.ts";

/** A short list of courses, by id. One that has left the catalogue is skipped. */
export function CourseTeasers({ ids }: { ids: string[] }): ReactNode {
  const curriculum = useCurriculum();
  return (
    <ul className="grid gap-4 sm:grid-cols-2">
      {ids
        .flatMap((id) => findCourse(curriculum, id) ?? [])
        .map((course) => (
          <li key={course.id} className="card relative p-5 transition-shadow hover:shadow-lift">
            <a
              href={coursePath(course)}
              className="link font-display text-xl font-bold after:absolute after:inset-0"
            >
              {course.title}
            </a>
            <p className="muted mt-1">{courseSummary(course)}</p>
          </li>
        ))}
    </ul>
  );
}
