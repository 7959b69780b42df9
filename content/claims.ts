/** The provider's own claims, which several pages repeat. Each is written to sit inside a sentence. */
export const claims = {
  states: 50,
  countries: 46,
  basicWaterSafetyCountries: "over 30",
  /** Certified each year in the USA, by all providers. */
  lifeguardsAYear: "more than 300,000",
  drowningsAYear: "nearly 5,000",
  heartAttackDeathsAYear: "more than 400,000",
  /** Every saving depends on the course and the quantity: say so beside it. */
  savings: {
    inHouseUpTo: "85%",
    inHouseRange: "65–85%",
    inHouseAverage: "73%",
    overallRange: "25–75%",
    materialsRange: "25–50%",
  },
  daysToCertify: 2,
  daysToCard: 3,
};
