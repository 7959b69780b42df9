import { discounts } from "./discounts.ts";
// The keys are part of the API and the webhook: reword the titles freely, but never rename a key.

export const formTypes = {
  individual: { title: "Individual", detail: "Get certified, or enroll your child" },
  employer: { title: "Employer", detail: "Certify staff or any other group" },
  contact: { title: "Contact", detail: "Ask us a question" },
};

export type FormType = keyof typeof formTypes;

export const trainingMethods = {
  instructor_to_you: {
    title: "Our instructors go to you",
    detail: "We teach the class at your facility.",
  },
  staff_instructor: {
    title: "Make one of your staff an instructor",
    detail: "They then certify the rest of your team with course tickets.",
  },
  online_hybrid: {
    title: "Online home study plus live training",
    detail: "Each person studies online, then attends an instructor-led class.",
  },
};

type TrainingMethod = keyof typeof trainingMethods;

/** `onlyWith` ties a published price to the training method that it is the price of. */
type PricingMethodText = { title: string; detail: string; onlyWith?: TrainingMethod };

const pricingMethodTexts = {
  lowest_price: {
    title: "Lowest Price Guarantee",
    detail: `Show us a lower public price for the same course, and pay ${discounts.lowest.percentOfCompetitor}% of it.`,
  },
  unpublished_discount: {
    title: "Unpublished discount",
    detail: "For schools, charities, the military and more. A specialist checks what applies.",
  },
  inflation_buster: {
    title: "Inflation Buster",
    detail: `Recertifying with us? Pay ${discounts.inflation.percentOfLastYear}% of last year's price.`,
  },
  published_instructor_to_you: {
    title: "Published price, our instructor",
    detail: "Our listed all-inclusive price a person, when we teach at your site.",
    onlyWith: "instructor_to_you",
  },
  published_staff_instructor: {
    title: "Published price, your instructor",
    detail: "Our listed ticket price a person, when your own instructor teaches.",
    onlyWith: "staff_instructor",
  },
} as const;

export type PricingMethod = keyof typeof pricingMethodTexts;
export const pricingMethods: Record<PricingMethod, PricingMethodText> = pricingMethodTexts;

/** Stored with each lead that ticks it, so that changing it never alters an earlier consent. */
export const consentWording =
  "Send me news and offers about courses by e-mail, phone or text. I can opt out at any time.";
