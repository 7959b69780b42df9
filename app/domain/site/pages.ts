import { categories } from "#content/categories.ts";
import { categoryPath, categoryTitle, coursePath, coursesIn } from "#domain/catalogue/catalogue.ts";

export type PublicPage = {
  path: string;
  title: string;
  /** Whether the sitemaps list it. Any other page is `noindex`, or names another as canonical. */
  indexable: boolean;
};

type PageGroup = { title: string; pages: PublicPage[] };

const listed = (path: string, title: string): PublicPage => ({ path, title, indexable: true });
const unlisted = (path: string, title: string): PublicPage => ({ path, title, indexable: false });

export const pageGroups: PageGroup[] = [
  {
    title: "Start Here",
    pages: [
      listed("/", "Home"),
      listed("/courses", "Select Your Course"),
      listed("/course-selection", "Course Finder"),
      listed("/how-it-works", "How It Works"),
      listed("/contact-register", "Contact & Register"),
      listed("/faq", "FAQ"),
    ],
  },
  {
    title: "Pricing",
    pages: [
      listed("/pricing", "Pricing"),
      unlisted("/get-pricing", "Pricing"),
      listed("/individual-pricing", "Individual Pricing"),
      listed("/employer-instructor-pricing", "Employer/Instructor Pricing"),
      listed("/instructor-pricing", "Instructor Pricing"),
      listed("/instructor-pricing-chart", "Instructor Pricing Chart"),
      listed("/onsite-group-pricing", "Onsite Group Pricing"),
      listed("/onsite-group-pricing-chart", "Onsite Group Pricing Chart"),
      listed("/quote", "Group Quote"),
    ],
  },
  {
    title: "Programs and Offers",
    pages: [
      listed("/instructor-mission", "In-House Instructor Program"),
      listed("/info", "Cut Your Training Costs"),
      listed("/freecprinstructor", "Free CPR & First Aid Instructor Certification"),
      listed("/freesafetyinstructor", "Free Safety Instructor Certifications"),
      listed("/scoutingamericalifeguardpro", "Offers for Scouting Members"),
      unlisted("/ClientAppreciation", "VIP Customer Appreciation"),
    ],
  },
  ...categories.map((category) => ({
    title: category.name,
    pages: [
      listed(categoryPath(category), categoryTitle(category)),
      ...coursesIn(category).map((course) => listed(coursePath(course), course.title)),
    ],
  })),
  {
    title: "About This Site",
    pages: [
      listed("/about", "About Us"),
      listed("/blog", "Blog"),
      listed("/terms-of-service", "Terms and Conditions of Sale"),
      listed("/privacy-policy", "Privacy Policy"),
      listed("/sitemap", "Sitemap"),
      unlisted("/websocket-debug", "WebSocket Debugging"),
    ],
  },
];

/** Every page that is the same for all visitors. */
export const publicPages: PublicPage[] = pageGroups.flatMap((group) => group.pages);
