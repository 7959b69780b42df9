import type { PageQuery } from "#domain/site/page-query.ts";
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

/** The query that a page of checkboxes leads to: each option offered, as true or false. */
function optionsQuery(offered: PricingOption[], chosen: PricingOption[]): URLSearchParams {
  return new URLSearchParams(
    offered.toSorted().map((option) => [option, String(chosen.includes(option))]),
  );
}

export const individualOptions: PricingOption[] = ["special", "lowest"];

/** The individual price list is shown once it is asked for, or an option is chosen. */
export const individualPricingQuery: PageQuery<{ shown: boolean; options: PricingOption[] }> = {
  read(query) {
    const options = chosenOptions(query).filter((option) => individualOptions.includes(option));
    return { shown: options.length > 0 || query.get("view") === "prices", options };
  },
  write: ({ shown, options }) =>
    shown ? `view=prices&${optionsQuery(individualOptions, options)}` : "",
};

export const chartQuery: PageQuery<PricingOption[]> = {
  read: chosenOptions,
  write: (options) => String(optionsQuery(pricingOptions, options)),
};

/** The price rows of the course that a visitor came from. Any mix can be asked for, so only none or one is cached. */
export const pricedRowsQuery: PageQuery<string[]> = {
  read: (query, { rows }) =>
    rows.map(({ id }) => id).filter((id) => query.getAll("course").includes(id)),
  write: (ids) => (ids.length > 1 ? null : ids.map((id) => `course=${id}`).join()),
};
