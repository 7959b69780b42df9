import { training } from "./training.ts";

/** What each way of buying pays for, and what it does not. */
export const priceTerms = {
  individual: {
    covers: "Each person enrolls at the list price.",
    leavesOut: "the in-person class, which a local instructor may charge for separately.",
  },
  onsite: {
    covers: "All-inclusive: our instructor teaches at your site.",
    leavesOut: "the venue, which you provide. Dates depend on instructor availability.",
  },
  tickets: {
    covers: "One ticket enrolls one person and never expires.",
    leavesOut: "your instructor's time, the venue and training equipment.",
  },
};

export const onsiteIncludes =
  "the home-study course, instructor-led class, textbooks, videos, exams, forms and certification cards";

export const ticketRules = [
  "Each participant needs one ticket.",
  `Unused tickets never expire and are transferable. Once a course is started, there are ${training.daysToFinish} days to finish it.`,
  "If someone drops out, cancels or does not pass, give their ticket to another student, who starts from the beginning.",
];

export const tierRule =
  "Each course is priced on its own quantity: courses do not add up to a tier.";
