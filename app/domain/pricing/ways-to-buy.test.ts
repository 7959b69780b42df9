import { expect, test } from "vitest";
import { tierMinimums } from "#content/price-tiers.ts";
import { headlinePrice } from "./ways-to-buy.ts";

const fallingTo = (cents) => [...tierMinimums.slice(1).map(() => 500_00), cents];

test.each([
  [59_99, 60_00],
  [24_01, 25_00],
  [49_00, 49_00],
])("a best ticket price of %i cents is claimed as %i", (cents, claimed) => {
  expect(headlinePrice({ tickets: fallingTo(cents) }, "tickets")).toBe(claimed);
});

test("an individual price stays exact, and an unpublished one stays unpublished", () => {
  const row = { individual: 449_50, tickets: null };
  expect(headlinePrice(row, "individual")).toBe(449_50);
  expect(headlinePrice(row, "tickets")).toBeNull();
});
