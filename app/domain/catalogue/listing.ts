import { pick } from "#app/lib/objects.ts";
import type { DescribedRow } from "#content/prices.ts";
import type { Catalogue, Curriculum, Listing } from "./catalogue.ts";
import { youngestAge } from "./course-facts.ts";

/** The catalogue as it is written. */
export type CatalogueContent = Pick<Curriculum, "courses" | "categories"> &
  Pick<Catalogue, "courseGroups" | "formCourses"> & { priceRows: readonly DescribedRow[] };

/** Parts what an order needs from the texts, so that a form is handed only the first. */
export function listingFrom(content: CatalogueContent): Listing {
  const { courses, categories, courseGroups, formCourses, priceRows } = content;
  const rowDescriptions = Object.fromEntries(priceRows.map((row) => [row.id, row.description]));
  const curriculum = { courses, categories, rowDescriptions };
  const catalogue = {
    courseGroups,
    formCourses,
    rows: priceRows.map((described) => {
      const { description: _, ...row } = described;
      return row;
    }),
    courses: courses.map((course) => ({
      ...pick(course, ["id", "title", "category", "formId"]),
      ...(course.priceId && { priceId: course.priceId }),
      ...(course.combinesWith && { combinesWith: course.combinesWith }),
      ...(course.isForYouth && { isForYouth: course.isForYouth }),
      youngestAge: youngestAge(curriculum, course),
    })),
  };
  return { catalogue, curriculum };
}
