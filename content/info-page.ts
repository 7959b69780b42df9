import { claims } from "./claims.ts";
import { subjects } from "./subjects.ts";

export const missionFigures = [
  { figure: claims.drowningsAYear, text: "people drown in the US each year" },
  { figure: claims.heartAttackDeathsAYear, text: "die of heart attacks" },
];

export const waysToSave = [
  {
    label: "Option 1",
    title: "Keep the instructor you have",
    text: `Your instructor goes on teaching, with our courses and cards. Material and card costs fall by ${claims.savings.materialsRange}, depending on course and quantity.`,
    picture: "/pictures/lifeguard-instructor.svg",
    link: { path: "/instructor-pricing-chart", label: "See Ticket Prices" },
  },
  {
    label: "Option 2",
    title: "Gain an instructor, or borrow ours",
    text: `We certify one of your employees as an instructor in as little as ${claims.daysToCertify} days. If you would rather not teach, we send an instructor to your site.`,
    picture: "/pictures/pool.svg",
    link: { path: "/employer-instructor-pricing", label: "Compare Both Ways" },
  },
];

/** A course with no page in the catalogue leads to the contact form, with its subject. */
export const coursesOffered: { title: string; category?: string; subject?: string }[] = [
  { title: "CPR & First Aid", category: "cpr" },
  { title: "CPR & First Aid Instructor", category: "cpr-instructor" },
  { title: "Lifeguard/Junior Lifeguard", category: "lifeguard" },
  { title: "Lifeguard Instructor", category: "lifeguard-instructor" },
  { title: subjects["wilderness-first-aid"], subject: "wilderness-first-aid" },
  { title: "Water Safety Swim Instructor", category: "swim-instructor" },
  { title: "Water Safety Swim Instructor Trainer", category: "swim-instructor-trainer" },
  { title: subjects["waterfront-director"], subject: "waterfront-director" },
  { title: "Certified Pool Operator", category: "pool-operator" },
  { title: "Oxygen Administrator", category: "cpr" },
  { title: "Bloodborne Pathogens", category: "cpr" },
];
