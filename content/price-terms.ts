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
  "One ticket is one course participant.",
  "Unused tickets never expire and are transferable. A started course has 180 days.",
  "If a candidate quits, fails or cancels, reassign the ticket. The new student starts afresh.",
];

export const tierRule =
  "Each course is priced on its own quantity: courses do not add up to a tier.";
