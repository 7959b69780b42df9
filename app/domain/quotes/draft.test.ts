import { expect, test } from "vitest";
import { blankLine, differsFromRequest } from "./draft.ts";

const line = (rowId, quantity, others) => ({ ...blankLine, rowId, quantity, ...others });
const onsite = (...lines) => ({ way: "onsite", lines });
const asked = onsite(line("bls-cpr", "14"), line("", "3", { text: "Lifeguard" }));
const chosen = line("junior-lifeguard", "3");

test.each([
  ["the open course chosen", onsite(line("bls-cpr", "14"), chosen), false],
  [
    "a discount on some seats",
    onsite(line("bls-cpr", "10"), line("bls-cpr", "4", { program: "unpublished" }), chosen),
    false,
  ],
  ["a line for travel", onsite(...asked.lines, line("", "1", { kind: "other" })), false],
  ["fewer seats", onsite(line("bls-cpr", "12"), chosen), true],
  ["another course", onsite(line("waterfront-lifeguard", "14"), chosen), true],
  ["a course more", onsite(...asked.lines, chosen), true],
  ["another way to buy", { ...asked, way: "tickets" }, true],
])("whether a draft with %s differs from the request", (_, draft, differs) => {
  expect(differsFromRequest(draft, asked)).toBe(differs);
});

test("no draft differs from a request that names no course", () => {
  expect(differsFromRequest(asked, onsite(blankLine))).toBe(false);
});
