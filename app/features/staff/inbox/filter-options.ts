import type { Options } from "#app/features/staff/text-box.tsx";
import { formCourses } from "#content/form-courses.ts";
import { nobody, noCourse, severalCourses } from "#domain/staff/lead-query.ts";
import type { Colleague } from "#domain/staff/team.ts";

// The inbox's filters and the reports' tables name these alike.

export const courseOptions: Options = [
  ...formCourses.map(({ id, title }) => [id, title] as const),
  [severalCourses, "Several courses"],
  [noCourse, "No course"],
];

export function assigneeOptions(people: Colleague[]): Options {
  return [[nobody, "Nobody"], ...people.map(({ id, name }) => [id, name] as const)];
}
