import { memoized } from "#app/lib/memoized.ts";
import type { FormCourseId } from "#content/form-courses.ts";
import type { Catalogue } from "./catalogue.ts";

export type ExactCourse = { id: string; title: string; formId: FormCourseId; priceId?: string };

/** Every course of the catalogue, and every price row that has no course of its own. */
export const exactCoursesOf = memoized(({ courses, rows }: Catalogue): ExactCourse[] => [
  ...courses,
  ...rows
    .filter((row) => !courses.some((course) => course.priceId === row.id))
    .map(({ id, name, formId }) => ({ id, title: name, formId, priceId: id })),
]);

/** By a course id or a price row id. */
export function findExactCourse(catalogue: Catalogue, id: unknown): ExactCourse | undefined {
  if (typeof id !== "string") return undefined;
  return (
    exactCoursesOf(catalogue).find((course) => course.id === id) ??
    catalogue.courses.find((course) => course.priceId === id)
  );
}

/** Empty where the form's course is exact already. */
export function exactChoices(catalogue: Catalogue, formId: string): ExactCourse[] {
  const choices = exactCoursesOf(catalogue).filter((course) => course.formId === formId);
  return choices.length > 1 ? choices : [];
}
