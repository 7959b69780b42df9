import { expect, test } from "vitest";
import { chosenOptions, individualPricingQuery } from "./options.ts";

test("an option is chosen when it is present and not false", () => {
  expect(chosenOptions(new URLSearchParams("inflation&lowest=false&special=1"))).toEqual([
    "special",
    "inflation",
  ]);
});

test.each([
  ["inflation=true&view=other", { shown: false, options: [] }],
  ["view=prices&lowest=false", { shown: true, options: [] }],
  ["lowest=true", { shown: true, options: ["lowest"] }],
])("the individual page reads %s", (query, state) => {
  expect(individualPricingQuery.read(new URLSearchParams(query))).toEqual(state);
});
