import type { Category } from "#content/categories.ts";
import { courses, type Course } from "#content/courses.ts";

export const allCourses: Course[] = courses;

export function categoryTitle(category: Category): string {
  return `${category.name} Certification Courses`;
}

export function categoryPath(category: Category): string {
  return `/category/${category.id}`;
}

export function coursePath(course: Course): string {
  return `/course/${course.category}/${course.id}`;
}

export function coursesIn(category: Category): Course[] {
  return courses.filter((course) => course.category === category.id);
}
