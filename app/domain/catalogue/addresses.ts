import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { formerAddresses } from "#content/former-addresses.ts";
import { coursePath, findCategory, findCourse } from "./catalogue.ts";

export type CoursePage = { course: Course; category: Category };

/** What is at /course/{categoryId}/{id}: a course, a newer address, or nothing. */
export function lookUpCourse(
  categoryId: string,
  id: string,
): CoursePage | { movedTo: string } | null {
  const [category, course] = [findCategory(categoryId), findCourse(id)];
  if (category && course?.category === categoryId) return { course, category };
  const moved = findCourse(formerAddresses[`${categoryId}/${id}`]);
  return moved ? { movedTo: coursePath(moved) } : null;
}
