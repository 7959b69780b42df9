import { expect, test } from "vitest";
import { priceRows } from "#content/prices.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { ageFact, priceLabel, swimFact, validityFact } from "./course-facts.ts";

test.each([ageFact, swimFact, validityFact])("%o never guesses a missing fact", (fact) => {
  expect(fact({}).value).toBe("Confirm with us");
});

test("an age carries its exception", () => {
  expect(ageFact({ minAge: 10, maxAge: 15 })).toEqual({ value: "10 to 15" });
  expect(ageFact({ minAge: 15, enrollAge: 14.5 }).note).toContain("14½");
  expect(ageFact({ minAge: 18, minAgeWithConsent: 10 }).note).toMatch(/10 .*consent/);
});

test("a swim test mentions a dive only if it has one", () => {
  const swimTest = { meters: 100, treadMinutes: 2 };
  expect(swimFact({ swimTest }).note).not.toContain("dive");
  expect(swimFact({ swimTest: { ...swimTest, diveFeet: 5 } }).note).toContain("dive to 5 ft");
});

test.each([
  [12, "12 months"],
  [18, "18 months"],
  [24, "2 years"],
])("%i months of validity read as %s", (validMonths, value) => {
  expect(validityFact({ validMonths }).value).toBe(value);
});

test("a course with no row of its own is priced from the cheapest of its rows", () => {
  const cheapest = Math.min(...priceRows.map((row) => row.individual));
  const combinesWith = Object.fromEntries(priceRows.map(({ id }) => [id, id]));
  expect(priceLabel(catalogue, { combinesWith })).toBe(`From ${formatMoney(cheapest)}`);
  expect(priceLabel(catalogue, {})).toBe("Contact us");
});
