import { claims } from "./claims.ts";
import { freeCourses, type FreeCourse } from "./free-courses.ts";
import { poolDepths } from "./lifeguard-facts.ts";

export type InstructorOffer = FreeCourse & {
  title: string;
  /** The course in courses.ts that the offer pays for. */
  courseId: string;
  /** The rows of prices.ts that the offer's page sets beside its own figures. */
  ticketRows: string[];
  description: string;
  normalCents?: number;
  ticketNote?: string;
  specializations?: string[];
  /**
   * An illustration. `text` follows the amount, and `toCents` makes the amount a range. `tickets` is how many
   * tickets the amount has paid for, or if negative is made of, so that it follows their price.
   */
  income: { cents: number; toCents?: number; about?: boolean; tickets?: number; text: string }[];
  incomeNote?: string;
  equipment: string[];
};

export const cprOffer = {
  ...freeCourses.cpr,
  title: "CPR & First Aid Instructor",
  courseId: "cpr-first-aid-instructor",
  ticketRows: ["bls-cpr", "bls-cpr-first-aid"],
  description:
    "Teach CPR and first aid for adults, children and infants, and certify your own staff or paying students.",
  normalCents: 350_00,
  income: [
    { cents: 65_00, text: "suggested charge per student" },
    { cents: 50_00, about: true, tickets: 1, text: "profit per student" },
    { cents: 500_00, tickets: 10, text: "or more per class of 10" },
    { cents: 12_000_00, about: true, tickets: 240, text: "a year from two classes a month" },
  ],
  incomeNote: "A typical class elsewhere charges $85.",
  equipment: [
    "Adult and infant CPR manikins",
    "An AED trainer",
    "Breathing barriers and gloves",
    "Practice bandages",
  ],
} satisfies InstructorOffer;

export const lifeguardOffer: InstructorOffer = {
  ...freeCourses.lifeguard,
  title: "Lifeguard Instructor",
  courseId: "lifeguard-instructor",
  ticketRows: ["swimming-pool-lifeguard"],
  description:
    "Certify and recertify lifeguards at your own pool or waterfront, whenever you hire them.",
  ticketNote: "It may be less in your area.",
  specializations: [
    `Shallow pool (max depth ${poolDepths.shallow} ft), with or without Youth Camp`,
    `Swimming pool (${poolDepths.swimming} ft), with or without Youth Camp`,
    `Deep pool (${poolDepths.deep} ft), with or without Youth Camp`,
    "Waterfront, with or without Youth Camp",
    "Water park, with or without Youth Camp",
    "All specialties",
    "Recertification or renewal",
  ],
  income: [
    { cents: 350_00, text: "charged per student" },
    { cents: 230_00, about: true, tickets: 1, text: "profit per student" },
    { cents: 1_199_90, tickets: -10, text: "ticket cost for a class of 10" },
    { cents: 2_300_00, about: true, tickets: 10, text: "profit per class of 10" },
  ],
  equipment: [
    "A pool or waterfront deep enough for the specialty",
    "Rescue tubes and a backboard",
    "A diving brick",
    "CPR manikins and an AED trainer",
  ],
};

export const swimOffer: InstructorOffer = {
  ...freeCourses.swim,
  title: "Water Safety Swim Instructor Trainer",
  courseId: "water-safety-swim-instructor-trainer",
  ticketRows: ["swim-instructor"],
  description:
    "Train and certify the swim instructors who teach your lessons. You need a Water Safety Swim Instructor certification first.",
  ticketNote: "It may be less in your area.",
  income: [
    { cents: 300_00, toCents: 400_00, text: "charged per student" },
    { cents: 200_00, toCents: 280_00, tickets: 1, text: "profit per student" },
  ],
  equipment: [
    "A pool to teach in",
    "Kickboards and other flotation aids",
    "A rescue tube or reaching pole",
  ],
};

export const instructorOffers: InstructorOffer[] = [cprOffer, lifeguardOffer, swimOffer];

export const certificationSteps = [
  { title: "Study online", text: "Work through the home-study course at your own pace." },
  {
    title: "Attend a live session",
    text: "Show your skills to an instructor trainer and pass the final exam.",
  },
  {
    title: "Start certifying",
    text: `Qualify in as little as ${claims.daysToCertify} days. Your digital card usually follows within ${claims.daysToCard} days.`,
  },
];

export const reasonsToTeach = [
  {
    figure: `${claims.daysToCertify} days`,
    text: "can be enough to qualify, online and then in a live session",
  },
  {
    figure: `${claims.states} states`,
    text: `recognize your card, as do the US territories and ${claims.countries}+ countries`,
  },
  { figure: "No waste", text: "because unused student tickets never expire" },
];

export const cprEquipmentBudgetCents = 200_00;
