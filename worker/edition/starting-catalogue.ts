import { categories } from "#content/categories.ts";
import { courses } from "#content/courses.ts";
import { courseGroups, formCourses } from "#content/form-courses.ts";
import { priceRows } from "#content/prices.ts";
import type { CatalogueContent } from "#domain/catalogue/listing.ts";

/** No other module reads these files. The rest take the catalogue from an edition. */
export const startingCatalogue: CatalogueContent = {
  categories,
  courses,
  courseGroups,
  formCourses,
  priceRows,
};
