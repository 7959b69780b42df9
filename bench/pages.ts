import { pick } from "#app/lib/pick.ts";

export const pageKinds = {
  Home: "/",
  Catalogue: "/courses",
  Category: "/category/lifeguard",
  Course: "/course/lifeguard/lifeguard-waterfront",
  Finder: "/course-selection",
  "Price chart": "/onsite-group-pricing-chart",
  Quote: "/quote",
  Sales: "/freesafetyinstructor",
  Legal: "/terms-of-service",
  Form: "/contact-register",
};

/** The pages on which most visits begin. */
export const journeyStarts = pick(pageKinds, ["Home", "Course", "Price chart"]);
