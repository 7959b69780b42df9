import type { Course } from "#content/courses.ts";
import { coursePath, courseSummary } from "#domain/catalogue/catalogue.ts";
import type { Site } from "#domain/site/site.ts";
/** A summary list, whose items are described on their own pages. */
export function courseListData({ origin }: Site, courses: readonly Course[]): object {
  return {
    "@type": "ItemList",
    itemListElement: courses.map((course, index) => ({
      "@type": "ListItem",
      position: index + 1,
      url: origin + coursePath(course),
    })),
  };
}

export function courseData({ name, origin }: Site, course: Course): object {
  return {
    "@type": "Course",
    url: origin + coursePath(course),
    name: course.title,
    description: courseSummary(course),
    provider: { "@type": "Organization", name, sameAs: origin },
  };
}
