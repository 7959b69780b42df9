import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import type { BookRow } from "#domain/pricing/price-book.ts";

/** What an order needs to know of a course. */
type ListedCourse = Pick<
  Course,
  "id" | "title" | "category" | "formId" | "priceId" | "combinesWith" | "isForYouth"
> & { youngestAge: number };

type FormCourse = { id: string; title: string; group: string };

/**
 * What can be ordered, and at what price. It is always passed in: by `useCatalogue` in pages, and `freshEdition`
 * in the Worker. It is sent to browsers as data, so it holds no descriptions.
 */
export type Catalogue = {
  courseGroups: Record<string, { title: string; shortTitle: string }>;
  formCourses: readonly FormCourse[];
  rows: readonly BookRow[];
  courses: readonly ListedCourse[];
};

/** The courses and categories in full, for the pages that describe them. */
export type Curriculum = {
  courses: readonly Course[];
  categories: readonly Category[];
  rowDescriptions: Record<string, string>;
};

export type Listing = { catalogue: Catalogue; curriculum: Curriculum };

export function findCourse<Found extends { id: string }>(
  { courses }: { courses: readonly Found[] },
  id: string | undefined,
): Found | undefined {
  return courses.find((course) => course.id === id);
}

export function findCategory(curriculum: Curriculum, id: string): Category | undefined {
  return curriculum.categories.find((category) => category.id === id);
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

export function coursesIn(curriculum: Curriculum, category: Category): Course[] {
  return curriculum.courses.filter((course) => course.category === category.id);
}

export function isRenewal(course: Course): boolean {
  return Boolean(course.renews ?? course.renewsAny);
}

export function renewalOf(curriculum: Curriculum, course: Course): Course | undefined {
  return curriculum.courses.find(({ renews }) => renews === course.id);
}

export function coursePicture(curriculum: Curriculum, course: Course): string | undefined {
  return (
    course.picture ??
    findCourse(curriculum, course.renews)?.picture ??
    findCategory(curriculum, course.category)?.picture
  );
}

export function courseSummary(course: Course): string {
  return course.description.replace(/(?<=[.!?]) [A-Z].*/s, "");
}

export type Combination = { main: Course; added: Course; rowId: string };

/** The pairs that a course is sold in, whichever half of them it is. */
export function combinationsOf(curriculum: Curriculum, course: Course): Combination[] {
  return curriculum.courses
    .flatMap((added) =>
      Object.entries(added.combinesWith ?? {}).flatMap(([id, rowId]) => {
        const main = findCourse(curriculum, id);
        return main ? [{ main, added, rowId }] : [];
      }),
    )
    .filter(({ main, added }) => main.id === course.id || added.id === course.id);
}
