import { claims } from "./claims.ts";

export const inHouseProgram = {
  title: "In-House Instructor Program",
  lead: `Make one of your staff an instructor and cut certification costs by up to ${claims.savings.inHouseUpTo}, depending on the course and quantity. More instructors mean more people trained to prevent drowning.`,
  courses: [
    "lifeguard-instructor",
    "water-safety-swim-instructor-trainer",
    "cpr-first-aid-instructor",
    "oxygen-administrator-instructor",
  ],
  steps: [
    { title: "Choose your instructor", text: "Pick a dependable employee who likes to teach." },
    {
      title: "We certify them",
      text: `It takes as little as ${claims.daysToCertify} days: a home study, then an instructor-led class.`,
    },
    {
      title: "Buy a ticket for each student",
      text: "A ticket is one seat in a course. The more you buy, the less most of them cost.",
    },
    {
      title: "Certify on your own schedule",
      text: "Staff study online, and your instructor runs the class at your facility.",
    },
  ],
};
