import { claims } from "./claims.ts";
import { examRule, skillsRule } from "./training.ts";

/** From choosing a course to holding the card. */
export const journey = [
  { title: "Select your course", text: "Check its age, swim test and prerequisite." },
  { title: "Register and pay", text: "Send the registration form and pay for the home study." },
  { title: "Log in", text: "Your login details arrive by e-mail." },
  {
    title: "Complete the home study",
    text: "Start and stop whenever you like. Only a timed exam cannot be paused.",
  },
  {
    title: "Schedule your class",
    text: "Contact your instructor or us once all the online work is done. That order keeps no-shows down.",
  },
  {
    title: "Pay for the class",
    text: "Before you attend, pay us if we teach it. Otherwise pay your local instructor or employer directly.",
  },
  { title: "Attend and pass", text: `${skillsRule}. ${examRule}.` },
  {
    title: "Sign the Certification Request Form",
    text: "You and your instructor both sign. If you are under 18, a parent or guardian signs too.",
  },
  {
    title: "Upload the form",
    text: "Add it to your profile under “Upload certification forms” and save. Then check “Issue my certification” or tell your instructor.",
  },
  {
    title: "Download your card",
    text: `Your high-resolution digital card is ready once every requirement is met, usually within ${claims.daysToCard} days.`,
  },
];
