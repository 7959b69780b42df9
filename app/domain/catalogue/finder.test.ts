import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ageBands, goals } from "#content/finder.ts";
import { catalogue, curriculum } from "#scripts/lib/starting-catalogue.ts";
import { findCourse, isRenewal } from "./catalogue.ts";
import { courseDetails } from "./course-details.ts";
import { finderHref, finderQuestions, readFinderAnswers, recommend } from "./finder.ts";

const read = (href) =>
  readFinderAnswers(new URL(href, "https://example.com").searchParams, catalogue);

function everyWayThrough(answers = {}) {
  const next = finderQuestions(curriculum, answers).find(({ name }) => !answers[name]);
  if (!next) return [answers];
  return next.options.flatMap(({ id }) => everyWayThrough({ ...answers, [next.name]: id }));
}

// These include what a changed answer or an edited link leaves behind.
const everyCombination = goals.flatMap((goal) =>
  ageBands.flatMap((age) =>
    [undefined, ...goal.choices].flatMap((choice) =>
      [undefined, "new", "renewing", "expired", "lapsed"].map((card) => ({
        goal: goal.id,
        age: age.id,
        for: choice?.course,
        card,
      })),
    ),
  ),
);

test("at most five questions lead to an outcome, and each answer survives the URL", () => {
  for (const answers of everyWayThrough()) {
    expect(Object.keys(answers).length).toBeLessThanOrEqual(5);
    expect(read(finderHref(answers))).toEqual(answers);
  }
});

test("every combination gives courses that the participant may take, or sends a child to us", () => {
  for (const answers of everyCombination) {
    const age = ageBands.find(({ id }) => id === answers.age);
    const result = recommend(curriculum, answers);
    const where = finderHref(answers);
    expect(result === null, where).toBe(age === ageBands[0]);
    if (!result) continue;

    const offered = [result.course, ...result.alternatives];
    expect(new Set(offered).size, where).toBe(offered.length);
    expect(result.reason, where).not.toBe("");
    if (age.from < 18) expect(result.caution, where).not.toBeNull();
    expect(Boolean(result.mustAsk), where).toBe(age.from < 18 && !result.course.minAge);
    for (const course of offered) {
      const youngest = course.enrollAge ?? course.minAgeWithConsent ?? course.minAge ?? 0;
      expect(age.from, where).toBeGreaterThanOrEqual(youngest);
      expect(Math.ceil(age.under) - 1, where).toBeLessThanOrEqual(course.maxAge ?? Infinity);
      const held = findCourse(curriculum, course.renews ?? course.requires);
      expect(age.from, where).toBeGreaterThanOrEqual(held?.minAgeWithConsent ?? held?.minAge ?? 0);
      if ((answers.card ?? "new") === "new") expect(isRenewal(course), where).toBe(false);
    }
  }
});

test("an adult gets the course that they asked for, or its renewal", () => {
  for (const goal of goals) {
    for (const { course } of goal.choices) {
      const answers = { goal: goal.id, age: "adult", for: course };
      expect(recommend(curriculum, { ...answers, card: "new" }).course.id).toBe(course);
      const renewed = recommend(curriculum, { ...answers, card: "renewing" }).course;
      expect(renewed.renews ?? renewed.id).toBe(course);
    }
  }
});

test("a child who wants to be a lifeguard gets the junior course after two questions", () => {
  const answers = { goal: "lifeguard", age: "10-14" };
  expect(finderQuestions(curriculum, answers)).toHaveLength(2);
  expect(recommend(curriculum, answers).course.id).toBe("junior-lifeguard");
  expect(recommend(curriculum, answers).caution).toContain("does not qualify anyone to work");
});

test("someone old enough only to enroll is told when the card comes, and cannot renew", () => {
  const answers = { goal: "lifeguard", age: "nearly-15", for: "lifeguard-waterfront" };
  const { course, caution } = recommend(curriculum, { ...answers, card: "renewing" });
  expect(course.id).toBe("lifeguard-waterfront");
  expect(caution).toContain(`issued at ${course.minAge}`);
});

test("unknown parameters and values count as unanswered", () => {
  const name = fc.oneof(fc.constantFrom("goal", "age", "for", "card"), fc.string());
  const junk = fc.string().map((text) => `?${text}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(name, junk)), (pairs) => {
      expect(readFinderAnswers(new URLSearchParams(pairs), catalogue)).toEqual({});
    }),
    { seed: 1 },
  );
  expect(read("/?goal=lifeguard&for=cpr-first-aid")).toEqual({ goal: "lifeguard" });
});

test("each age falls in one band", () => {
  expect(ageBands.slice(1).map(({ from }) => from)).toEqual(
    ageBands.slice(0, -1).map(({ under }) => under),
  );
  expect(ageBands.find(({ under }) => under === 14.5).label).toContain("not yet 14½");
});

const adviceOn = (course, card) =>
  recommend(curriculum, {
    goal: goals.find(({ choices }) => choices.some((choice) => choice.course === course)).id,
    age: "adult",
    for: course,
    card,
  });

test("a card that must be renewed ahead of time is not renewed once it has expired", () => {
  for (const card of ["expired", "lapsed"]) {
    const { course, caution, askAbout, alternatives } = adviceOn("basic-water-safety", card);
    expect([course.id, askAbout.id]).toEqual(["basic-water-safety", "basic-water-safety-recert"]);
    expect(caution).toContain("at least 30 days before");
    expect(caution).not.toMatch(/register now|days after/i);
    expect(alternatives).not.toContain(askAbout);
  }
});

test("the finder and a renewal's page give that course's own rules", () => {
  for (const renewal of curriculum.courses.filter(({ renews }) => renews)) {
    const { course, caution } = adviceOn(renewal.renews, "renewing");
    const page = JSON.stringify(courseDetails(curriculum, renewal));
    expect(course).toBe(renewal);
    for (const text of [caution, page]) {
      expect(/30 days before/.test(text), renewal.id).toBe(/^basic|director/.test(renewal.id));
      expect(/within 30 days/.test(text), renewal.id).toBe(!renewal.id.startsWith("basic"));
      expect(/just pay the fee/.test(text), renewal.id).toBe(Boolean(renewal.renewsByTeaching));
    }
  }
});
