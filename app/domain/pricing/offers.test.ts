import { expect, test } from "vitest";
import { isOfferRunning } from "./offers.ts";

test.each([
  [null, "2030-08-15", false],
  [2030, "2030-08-31", true],
  [2030, "2030-09-01", false],
  [2029, "2030-08-15", false],
])(
  "an offer that ends on August 31 of %s, seen on %s: confirmed is %s",
  (year, today, expected) => {
    expect(isOfferRunning({ month: "August", lastDay: 31, year }, today)).toBe(expected);
  },
);
