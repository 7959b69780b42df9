import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { formerAddresses } from "#content/former-addresses.ts";
import { tidyPath } from "#domain/site/page-query.ts";
import {
  categoryPath,
  coursePath,
  findCategory,
  findCourse,
  type Curriculum,
} from "./catalogue.ts";
export type CoursePage = { course: Course; category: Category };

/** What is at /course/{categoryId}/{id}: a course, a newer address, or nothing. */
export function lookUpCourse(
  curriculum: Curriculum,
  categoryId: string,
  id: string,
): CoursePage | { movedTo: string } | null {
  const [category, course] = [
    findCategory(curriculum, tidyPath(categoryId)),
    findCourse(curriculum, tidyPath(id)),
  ];
  if (category && course?.category === category.id)
    return category.id === categoryId && course.id === id
      ? { course, category }
      : { movedTo: coursePath(course) };
  const moved = findCourse(curriculum, formerAddresses[tidyPath(`${categoryId}/${id}`)]);
  return moved ? { movedTo: coursePath(moved) } : null;
}

/** Where a catalogue address that has been cut short should lead. */
export function shortenedAddress(curriculum: Curriculum, path: string): string | undefined {
  const [, section = "", id = "", ...rest] = path.split("/");
  if (!["course", "courses", "category"].includes(section) || rest.length > 0) return undefined;
  const [category, course] = [findCategory(curriculum, id), findCourse(curriculum, id)];
  if (category) return categoryPath(category);
  if (course) return coursePath(course);
  return id ? undefined : "/courses";
}
