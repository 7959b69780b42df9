import type { Course } from "#content/courses.ts";
import { coursePath, courseSummary } from "#domain/catalogue/catalogue.ts";
import type { Site } from "#domain/site/site.ts";

export function courseListData({ name, origin }: Site, courses: Course[]): object {
  return {
    "@type": "ItemList",
    itemListElement: courses.map((course, index) => ({
      "@type": "ListItem",
      position: index + 1,
      url: origin + coursePath(course),
      item: {
        "@type": "Course",
        url: origin + coursePath(course),
        name: course.title,
        description: courseSummary(course),
        provider: { "@type": "Organization", name, sameAs: origin },
      },
    })),
  };
}
