import { juniorAges, poolDepths } from "./lifeguard-facts.ts";

/** What is printed under a course's name wherever it is priced, by its id in prices.ts. */
export const priceNotes: Record<string, string> = {
  "junior-lifeguard": `Ages ${juniorAges.minAge}–${juniorAges.maxAge}`,
  "shallow-pool-lifeguard": `Max depth ${poolDepths.shallow} ft`,
  "shallow-pool-lifeguard-youth-camp": `Max depth ${poolDepths.shallow} ft`,
  "swimming-pool-lifeguard": `Max depth ${poolDepths.swimming} ft`,
  "swimming-pool-lifeguard-youth-camp": `Max depth ${poolDepths.swimming} ft`,
  "deep-pool-lifeguard": `Max depth ${poolDepths.deep} ft`,
  "deep-pool-lifeguard-youth-camp": `Max depth ${poolDepths.deep} ft`,
  "lifeguard-instructor-trainer": "Prerequisite: Lifeguard Instructor",
  "swim-instructor-trainer": "Prerequisite: Water Safety Swim Instructor",
  "swim-trainer-director": "Prerequisite: Water Safety Swim Instructor Trainer",
  "cpr-first-aid-instructor-trainer": "Prerequisite: CPR & First Aid Instructor",
  "oxygen-administrator-instructor": "Prerequisite: Oxygen Administrator",
};
