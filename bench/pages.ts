import { pick } from "#app/lib/objects.ts";

export const pageKinds = {
  Home: "/",
  Course: "/course/lifeguard/lifeguard-waterfront",
  "Price chart": "/onsite-group-pricing-chart",
  Form: "/contact-register",
  Finder: "/course-selection",
};

/** The pages on which most visits begin. */
export const journeyStarts = pick(pageKinds, ["Home", "Course", "Price chart"]);

export const paintedPages = { ...journeyStarts, Form: pageKinds.Form };
