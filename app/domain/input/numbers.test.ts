import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatMoney } from "#domain/pricing/money.ts";
import { maxCents, parseAmount, parseQuantity, plainAmount } from "./numbers.ts";

test("an amount is read as people type it", () => {
  for (const typed of [
    "$1,299.5",
    " 1299.50 ",
    "US$ 1,299.50",
    "1 299.50 USD",
    "1.299,50",
    "＄１２９９．５",
  ])
    expect([typed, parseAmount(typed)]).toEqual([typed, 1299_50]);
  expect([".5", "0", "12."].map(parseAmount)).toEqual([50, 0, 12_00]);
});

test("what could mean two amounts, or none, is refused", () => {
  for (const typed of ["", "$", ".", "1,29", "1.299", "-5", "1e3", "12k", "€40", "9".repeat(13)])
    expect([typed, parseAmount(typed)]).toEqual([typed, null]);
});

test("every amount that we write is read back to the cent", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: maxCents }), (cents) => {
      expect([formatMoney(cents), plainAmount(cents)].map(parseAmount)).toEqual([cents, cents]);
    }),
    { seed: 2027 },
  );
});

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
