import { expect, test } from "vitest";
import { categories } from "./categories.ts";
import { courses } from "./courses.ts";
import { formCourses } from "./form-courses.ts";
import { coursesOffered } from "./info-page.ts";
import { cprOffer, lifeguardOffer, swimOffer } from "./instructor-offers.ts";
import { chartExamples, headlineCourses, estimateStarters, sampleGroup } from "./price-examples.ts";
import { tierMinimums } from "./price-tiers.ts";
import { priceRows } from "./prices.ts";

const idsOf = (items) => items.map(({ id }) => id);
const missing = (ids, items) => ids.filter((id) => !idsOf(items).includes(id));
const notCents = (amounts) => amounts.filter((cents) => !Number.isInteger(cents) || cents <= 0);
const linkParameters = "type course offer subject route instructor special lowest inflation".split(
  " ",
);

test("no two price rows share an id", () => {
  expect(idsOf(priceRows).filter((id, index, ids) => ids.indexOf(id) !== index)).toEqual([]);
});

test("tiers start at 1 and rise", () => {
  expect(tierMinimums[0]).toBe(1);
  expect(tierMinimums).toEqual([...new Set(tierMinimums)].toSorted((a, b) => a - b));
});

test.each(priceRows)(
  "price row $id is complete",
  ({ id, name, formId, individual, onsite, tickets }) => {
    expect(id, "an id is lower-case words joined by hyphens").toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
    expect(linkParameters, "the id has another meaning in links").not.toContain(id);
    expect(id, "the id looks like a campaign tag").not.toMatch(/^utm/);
    expect(name.trim(), "the name is empty").not.toBe("");
    expect(missing([formId], formCourses), "unknown form id").toEqual([]);
    expect(notCents([individual, ...onsite, ...(tickets ?? [])]), "prices are whole cents").toEqual(
      [],
    );
    for (const prices of [onsite, tickets ?? onsite]) {
      expect(prices, "one price for each tier").toHaveLength(tierMinimums.length);
    }
  },
);

test.each([
  [
    "price-examples.ts",
    [
      ...estimateStarters,
      ...idsOf([sampleGroup, ...chartExamples]),
      ...Object.values(headlineCourses),
    ],
  ],
])("%s names only rows of prices.ts", (_file, ids) => {
  expect(missing(ids, priceRows)).toEqual([]);
});

test.each([cprOffer, lifeguardOffer, swimOffer])("offer $id is complete", (offer) => {
  expect(missing([offer.courseId], courses), "unknown course").toEqual([]);
  expect(missing([offer.rowId, ...offer.ticketRows], priceRows), "unknown price row").toEqual([]);
  expect(
    notCents([offer.ticketCents, ...offer.income.map(({ cents }) => cents)]),
    "amounts are whole cents",
  ).toEqual([]);
});

test("info-page.ts names only real categories", () => {
  expect(
    missing(
      coursesOffered.flatMap(({ category }) => category ?? []),
      categories,
    ),
  ).toEqual([]);
});
