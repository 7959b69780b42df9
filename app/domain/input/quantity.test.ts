import { expect, test } from "vitest";
import { parseQuantity } from "./quantity.ts";

test.each([
  [" 27 ", 27],
  [27, 27],
  ["２７", 27],
  ["007", 7],
  ["1,000", 1000],
  ["10 000", 10_000],
  ["", 0],
])("%j is %i", (typed, quantity) => {
  expect(parseQuantity(typed)).toBe(quantity);
});

test.each(["2.5", "2,5", "-1", "1e3", "0x10", "ten", "10001", "9".repeat(400), 2.5, Number.NaN])(
  "%j is not a quantity",
  (typed) => {
    expect(parseQuantity(typed)).toBeNull();
  },
);
