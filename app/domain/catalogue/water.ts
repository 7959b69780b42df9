import type { Course } from "#content/courses.ts";
import { withQuery, type PageQuery } from "#domain/site/page-query.ts";
import { coursePath } from "./catalogue.ts";

// A course such as Youth Camp is sold only together with the specialty for the water that is guarded.

/** The specialty that the visitor chose on the way to a course's page. */
export const waterQuery: PageQuery<string | undefined> = {
  read: (query, { courses }) =>
    courses
      .flatMap(({ combinesWith = {} }) => Object.keys(combinesWith))
      .find((id) => id === query.get("water")),
  write: (water) => (water ? `water=${water}` : ""),
};

/** The price row of the course together with that specialty, if it is sold so. */
export function pairRowId({ combinesWith }: Course, water: string | undefined): string | undefined {
  return combinesWith?.[water ?? ""];
}

export function coursePathWith(course: Course, water = ""): string {
  const query = new URLSearchParams(pairRowId(course, water) ? { water } : {});
  return withQuery(coursePath(course), query);
}
