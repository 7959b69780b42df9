/** What is printed under a course's name wherever it is priced, by its id in prices.ts. */
export const priceNotes: Record<string, string> = {
  "junior-lifeguard": "Ages 10–15",
  "shallow-pool-lifeguard": "Max depth 5 ft",
  "shallow-pool-lifeguard-youth-camp": "Max depth 5 ft",
  "swimming-pool-lifeguard": "Max depth 12 ft",
  "swimming-pool-lifeguard-youth-camp": "Max depth 12 ft",
  "deep-pool-lifeguard": "Max depth 20 ft",
  "deep-pool-lifeguard-youth-camp": "Max depth 20 ft",
  "lifeguard-instructor-trainer": "Prerequisite: Lifeguard Instructor",
  "swim-instructor-trainer": "Prerequisite: Water Safety Swim Instructor",
  "swim-trainer-director": "Prerequisite: Water Safety Swim Instructor Trainer",
  "cpr-first-aid-instructor-trainer": "Prerequisite: CPR & First Aid Instructor",
  "oxygen-administrator-instructor": "Prerequisite: Oxygen Administrator",
};
