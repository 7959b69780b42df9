// Ids are rows of prices.ts. Every amount shown for them is worked out from there.

/** The courses at the top of an empty estimate. */
export const estimateStarters = [
  "swimming-pool-lifeguard",
  "waterfront-lifeguard",
  "lifeguard-recert",
  "bls-cpr-first-aid",
];

/** The group that illustrates the estimate on other pages. */
export const sampleGroup = { id: "swimming-pool-lifeguard", quantity: 12 };

/** The worked examples on the price charts. */
export const chartExamples = [
  { id: "swimming-pool-lifeguard", quantity: 11 },
  { id: "waterfront-lifeguard-youth-camp", quantity: 27 },
];

/** The courses behind "from" and "as low as" prices. */
export const headlineCourses = { lifeguard: "swimming-pool-lifeguard", cpr: "bls-cpr-first-aid" };
