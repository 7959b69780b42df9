import type { FormCourseId } from "#content/form-courses.ts";
import { listedRows } from "#domain/pricing/price-book.ts";
import { allCourses } from "./catalogue.ts";

type ExactCourse = { id: string; title: string; formId: FormCourseId; priceId?: string };

/** Every course of the catalogue, and every price row that has no course of its own. */
export const exactCourses: ExactCourse[] = [
  ...allCourses,
  ...listedRows
    .filter((row) => !allCourses.some((course) => course.priceId === row.id))
    .map(({ id, name, formId }) => ({ id, title: name, formId, priceId: id })),
];

/** By a course id or a price row id. */
export function findExactCourse(id: unknown): ExactCourse | undefined {
  if (typeof id !== "string") return undefined;
  return (
    exactCourses.find((course) => course.id === id) ??
    allCourses.find((course) => course.priceId === id)
  );
}

/** Empty where the form's course is exact already. */
export function exactChoices(formId: string): ExactCourse[] {
  const choices = exactCourses.filter((course) => course.formId === formId);
  return choices.length > 1 ? choices : [];
}
