import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { goals } from "#content/finder.ts";
import { formerAddresses } from "#content/former-addresses.ts";
import { inHouseProgram } from "#content/in-house-program.ts";
import { scouting } from "#content/scouting.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { catalogue, curriculum } from "#scripts/lib/starting-catalogue.ts";
import { coursePicture, courseSummary, findCourse } from "./catalogue.ts";
import { courseDetails } from "./course-details.ts";
import { priceRowIds } from "./course-facts.ts";

const repeats = (values) => values.filter((value, index) => values.indexOf(value) !== index);

test.each(["id", "title", "description"])("no two courses have the same %s", (field) => {
  expect(repeats(curriculum.courses.map((course) => course[field]))).toEqual([]);
});

test("no two categories have the same id", () => {
  expect(repeats(curriculum.categories.map(({ id }) => id))).toEqual([]);
});

test.each(curriculum.categories)("the picture of category $id is in public/", ({ picture }) => {
  expect(existsSync(`public${picture}`), picture).toBe(true);
});

test.each(curriculum.courses)("course $id is complete", (course) => {
  expect(course.id, "an id is lowercase words joined by hyphens").toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
  expect(course.description, "the description is empty").not.toBe("");

  expect(existsSync(`public${coursePicture(curriculum, course)}`), "its picture is missing").toBe(
    true,
  );

  for (const id of priceRowIds(course)) {
    expect(findPriceRow(catalogue, id), `unknown price row "${id}"`).toBeDefined();
    expect(findPriceRow(catalogue, id).formId, `price row "${id}" has another formId`).toBe(
      course.formId,
    );
  }

  for (const id of [
    course.renews,
    course.requires,
    ...Object.keys(course.combinesWith ?? {}),
  ].filter(Boolean)) {
    expect(findCourse(curriculum, id), `it names the unknown course "${id}"`).toBeDefined();
    expect(id, "it names itself").not.toBe(course.id);
  }

  for (const { title, items } of courseDetails(curriculum, course)) {
    expect(items, `"${title}" is empty`).not.toEqual([]);
    expect(items, `"${title}" has a blank line`).not.toContain("");
  }
});

test("other content names only courses that exist", () => {
  const ids = [
    ...goals.flatMap((goal) => [...goal.choices.map(({ course }) => course), ...goal.alternatives]),
    ...Object.values(formerAddresses),
    ...scouting.courses,
    ...inHouseProgram.courses,
  ];
  expect(ids.filter((id) => !findCourse(curriculum, id))).toEqual([]);
});

test.each([
  ["One. Two. Three.", "One."],
  ["Takes 6.5 hours. Then a class.", "Takes 6.5 hours."],
  ["Up to 5 ft. deep", "Up to 5 ft. deep"],
])("the summary of %j is its first sentence", (description, summary) => {
  expect(courseSummary({ description })).toBe(summary);
});
