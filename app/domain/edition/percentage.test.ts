import { expect, test } from "vitest";
import { changedBy, parsePercentage } from "./percentage.ts";

test("a percentage is read as it is typed", () => {
  expect(["5", "+5 %", "−2.5%", "-99.99"].map(parsePercentage)).toEqual([500, 500, -250, -9999]);
  expect(["", "0", "-100", "$5", "five"].map(parsePercentage)).toEqual(Array(5).fill(null));
});

test("a changed price is rounded half up, to the cent or the dollar, and never to nothing", () => {
  expect([
    changedBy(129_99, 500, 1),
    changedBy(10, 500, 1),
    changedBy(399_00, 500, 100),
    changedBy(40, -9000, 100),
  ]).toEqual([136_49, 11, 419_00, 100]);
});
