/** Earlier course addresses, as they follow "/course/", and the id of the course each leads to now. */
export const formerAddresses: Record<string, string> = {
  "lifeguard/lifeguard": "lifeguard-all-specialties",
  "lifeguard/shallow-water-lifeguard": "lifeguard-shallow-pool",
  "lifeguard/shallow-water-lifeguard-renewal": "lifeguard-shallow-pool-renewal",
  "lifeguard/waterfront-lifeguard": "lifeguard-waterfront",
  "lifeguard/waterfront-lifeguard-renewal": "lifeguard-waterfront-renewal",
  "swim-instructor/water-safety-swim-instructor-trainer": "water-safety-swim-instructor-trainer",
};
