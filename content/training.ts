import { claims } from "./claims.ts";

/** Rules that every course shares. */
export const training = {
  homeStudyHours: 12,
  daysToFinish: 180,
  passPercent: 90,
  skillRepetitions: 3,
  renewalGraceDays: 30,
};

export const examRule = `Score ${training.passPercent}% or higher on a closed-book, proctored written exam`;
export const skillsRule = `Perform every skill at least ${training.skillRepetitions} times under direct supervision`;
export const teachingRule =
  "Instructors who taught a course and certified at least one student this period just pay the fee";
export const classFeeNote = "A local instructor may charge separately for the in-person class.";

export const promise = {
  headline: `Certification in Your Hand in ${claims.daysToCertify} Days`,
  format: "1-Day Online Home-Study & 1-Day Instructor-Led Training",
  cardNote: `Your digital card usually follows within ${claims.daysToCard} days.`,
};

export const trainingParts = [
  {
    title: "Home-Study Course",
    text: `Study online at your own pace. It takes under ${training.homeStudyHours} hours, and you have ${training.daysToFinish} days to finish.`,
  },
  {
    title: "Instructor-Led Training",
    text: "Meet your instructor, practice each skill until it is second nature, and take the final exam.",
  },
];
