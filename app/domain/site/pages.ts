import { memoized } from "#app/lib/memoized.ts";
import {
  categoryPath,
  categoryTitle,
  coursePath,
  coursesIn,
  type Curriculum,
} from "#domain/catalogue/catalogue.ts";
import { finderQuery } from "#domain/catalogue/finder.ts";
import { waterQuery } from "#domain/catalogue/water.ts";
import { registerQuery } from "#domain/lead/register-link.ts";
import { estimateQuery } from "#domain/pricing/estimate-query.ts";
import { chartQuery, individualPricingQuery, pricedRowsQuery } from "#domain/pricing/options.ts";
import type { PageQuery } from "./page-query.ts";

/** A page that is the same for all visitors. Routing, the page cache, both sitemaps and the test sweeps read these. */
export type PublicPage = {
  path: string;
  title: string;
  /** Its file in `app/routes`, without the ending. */
  module: string;
  /** Whether the sitemaps list it. Any other page is `noindex`, or names another as canonical. */
  isIndexed: boolean;
  /** Without this, the page is the same whatever its query. */
  query?: PageQuery<unknown>;
};

function page(path: string, title: string, rest?: Partial<PublicPage>): PublicPage {
  return { path, title, module: path.slice(1), isIndexed: true, ...rest };
}

type PageGroup = { title: string; pages: PublicPage[] };

const categoryRoute = { module: "category", pattern: "/category/:category" };
const courseRoute = { module: "course", pattern: "/course/:category/:id", query: waterQuery };

const leadingGroups: PageGroup[] = [
  {
    title: "Start Here",
    pages: [
      page("/", "Home", { module: "home" }),
      page("/courses", "Select Your Course"),
      page("/course-selection", "Course Finder", { query: finderQuery }),
      page("/how-it-works", "How It Works"),
      page("/contact-register", "Contact & Register", { query: registerQuery }),
      page("/faq", "FAQ"),
    ],
  },
  {
    title: "Pricing",
    pages: [
      page("/pricing", "Pricing", { query: pricedRowsQuery }),
      page("/get-pricing", "Pricing", {
        module: "pricing",
        query: pricedRowsQuery,
        isIndexed: false,
      }),
      page("/individual-pricing", "Individual Pricing", { query: individualPricingQuery }),
      page("/employer-instructor-pricing", "Employer/Instructor Pricing"),
      page("/instructor-pricing", "Instructor Pricing"),
      page("/instructor-pricing-chart", "Instructor Pricing Chart", { query: chartQuery }),
      page("/onsite-group-pricing", "Onsite Group Pricing"),
      page("/onsite-group-pricing-chart", "Onsite Group Pricing Chart", { query: chartQuery }),
      page("/quote", "Group Quote", { query: estimateQuery }),
    ],
  },
  {
    title: "Programs and Offers",
    pages: [
      page("/instructor-mission", "In-House Instructor Program"),
      page("/info", "Cut Your Training Costs"),
      page("/freecprinstructor", "Free CPR & First Aid Instructor Certification", {
        module: "free-cpr-instructor",
      }),
      page("/freesafetyinstructor", "Free Safety Instructor Certifications", {
        module: "free-safety-instructor",
      }),
      page("/scoutingamericalifeguardpro", "Offers for Scouting Members", { module: "scouting" }),
      page("/ClientAppreciation", "VIP Customer Appreciation", {
        module: "client-appreciation",
        isIndexed: false,
      }),
    ],
  },
];

const closingGroup: PageGroup = {
  title: "About This Site",
  pages: [
    page("/about", "About Us"),
    page("/blog", "Blog"),
    page("/terms-of-service", "Terms and Conditions of Sale"),
    page("/privacy-policy", "Privacy Policy"),
    page("/sitemap", "Sitemap"),
    page("/websocket-debug", "WebSocket Debugging", { isIndexed: false }),
  ],
};

const fixedPages = [...leadingGroups, closingGroup].flatMap((group) => group.pages);

/** The routes that serve the public pages, whatever the courses are. */
export const pageRoutes = [
  ...fixedPages.map(({ path, module }) => ({ pattern: path, module })),
  categoryRoute,
  courseRoute,
];

/** Rules out most other addresses, with no need of an edition. */
export function mayBePublicPage(path: string): boolean {
  return pageRoutes.some(({ pattern }) => {
    const [start = "", parameter] = pattern.split(":");
    return parameter ? path.startsWith(start) : path === start;
  });
}

export function pageGroupsOf(curriculum: Curriculum): PageGroup[] {
  const courseGroups = curriculum.categories.map((category) => ({
    title: category.name,
    pages: [
      page(categoryPath(category), categoryTitle(category), categoryRoute),
      ...coursesIn(curriculum, category).map((course) =>
        page(coursePath(course), course.title, courseRoute),
      ),
    ],
  }));
  return [...leadingGroups, ...courseGroups, closingGroup];
}

export const publicPagesOf = memoized((curriculum: Curriculum) =>
  pageGroupsOf(curriculum).flatMap((group) => group.pages),
);

export function findPublicPage(curriculum: Curriculum, path: string): PublicPage | undefined {
  return publicPagesOf(curriculum).find((candidate) => candidate.path === path);
}
