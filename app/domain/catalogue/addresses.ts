import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { formerAddresses } from "#content/former-addresses.ts";
import { tidyPath } from "#domain/site/page-query.ts";
import { categoryPath, coursePath, findCategory, findCourse } from "./catalogue.ts";
export type CoursePage = { course: Course; category: Category };

/** What is at /course/{categoryId}/{id}: a course, a newer address, or nothing. */
export function lookUpCourse(
  categoryId: string,
  id: string,
): CoursePage | { movedTo: string } | null {
  const [category, course] = [findCategory(tidyPath(categoryId)), findCourse(tidyPath(id))];
  if (category && course?.category === category.id)
    return category.id === categoryId && course.id === id
      ? { course, category }
      : { movedTo: coursePath(course) };
  const moved = findCourse(formerAddresses[tidyPath(`${categoryId}/${id}`)]);
  return moved ? { movedTo: coursePath(moved) } : null;
}

/** Where a catalogue address that has been cut short should lead. */
export function shortenedAddress(path: string): string | undefined {
  const [, section = "", id = "", ...rest] = path.split("/");
  if (!["course", "courses", "category"].includes(section) || rest.length > 0) return undefined;
  const [category, course] = [findCategory(id), findCourse(id)];
  if (category) return categoryPath(category);
  if (course) return coursePath(course);
  return id ? undefined : "/courses";
}
