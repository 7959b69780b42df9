import { expect, test } from "vitest";
import { addedLines, firstLines } from "./describe.ts";
import { fieldNames } from "./fields.ts";

test("staff see every field", () => {
  const shown = [...firstLines, ...addedLines].map(({ name }) => name);
  // The instructor's course is one of the quote's lines.
  expect(fieldNames.filter((name) => !shown.includes(name))).toEqual(["quoteInstructor"]);
});

test("no two of the export's columns have the same heading", () => {
  const labels = [...firstLines, ...addedLines].map(({ label }) => label);
  expect(labels.filter((label, index) => labels.indexOf(label) !== index)).toEqual([]);
});
