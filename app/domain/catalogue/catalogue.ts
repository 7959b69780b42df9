import { categories, type Category } from "#content/categories.ts";
import { courses, type Course } from "#content/courses.ts";

export const allCourses: Course[] = courses;
export const allCategories: readonly Category[] = categories;

export function findCourse(id: string | undefined): Course | undefined {
  return courses.find((course) => course.id === id);
}

export function findCategory(id: string): Category | undefined {
  return allCategories.find((category) => category.id === id);
}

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

export function isRenewal(course: Course): boolean {
  return Boolean(course.renews ?? course.renewsAny);
}

export function renewalOf(course: Course): Course | undefined {
  return courses.find(({ renews }) => renews === course.id);
}

export function coursePicture(course: Course): string | undefined {
  return (
    course.picture ?? findCourse(course.renews)?.picture ?? findCategory(course.category)?.picture
  );
}

export function courseSummary(course: Course): string {
  return course.description.replace(/(?<=[.!?]) [A-Z].*/s, "");
}

export type Combination = { main: Course; added: Course; rowId: string };

/** The pairs that a course is sold in, whichever half of them it is. */
export function combinationsOf(course: Course): Combination[] {
  return courses
    .flatMap((added) =>
      Object.entries(added.combinesWith ?? {}).flatMap(([id, rowId]) => {
        const main = findCourse(id);
        return main ? [{ main, added, rowId }] : [];
      }),
    )
    .filter(({ main, added }) => main.id === course.id || added.id === course.id);
}
