export const pricingOptionTitles = {
  special: "Special Discounts",
  lowest: "Lowest Price Guarantee",
  inflation: "Inflation Buster Discount Pricing",
};
export type PricingOption = keyof typeof pricingOptionTitles;
export const pricingOptions = Object.keys(pricingOptionTitles) as PricingOption[];

/** An option is chosen when its parameter is present and not "false". */
export function chosenOptions(query: URLSearchParams): PricingOption[] {
  return pricingOptions.filter((option) => query.has(option) && query.get(option) !== "false");
}
