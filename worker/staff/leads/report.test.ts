import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formCourses } from "#content/form-courses.ts";
import { plainAmount } from "#domain/input/numbers.ts";
import { callOutcomes } from "#domain/staff/work.ts";
import { day } from "#domain/time/durations.ts";
import { invite } from "#tests/support/team.ts";
import {
  act,
  desk,
  employer,
  individual,
  listed,
  setClock,
  staffCall,
  submit,
  testEnv,
} from "#tests/support/worker.ts";

// Three weeks around the night that the clocks go forward, with many times close to a midnight in New York.
const start = Date.parse("2027-03-04T05:00:00Z");
const moment = fc
  .tuple(fc.nat(20), fc.oneof(fc.nat(86_399), fc.constantFrom(-3601, -3600, -1, 0)))
  .map(([days, seconds]) => start + days * day + seconds * 1000);

const asked = [
  {},
  individual,
  { ...individual, courseInterest: "bloodborne_pathogens" },
  { ...employer, courseQuantities: { lifeguard: 4 } },
  { ...employer, courseQuantities: { lifeguard: 4, cpr_first_aid: 2 } },
  { name: "held" },
];
const step = fc.oneof(
  fc.record({
    intent: fc.constant("called"),
    outcome: fc.constantFrom(...Object.keys(callOutcomes)),
  }),
  fc.record({
    intent: fc.constant("status"),
    status: fc.constantFrom("won", "won", "won", "lost", "contacted"),
    wonCents: fc.option(fc.nat(500_000), { freq: 4 }).map(plainAmount),
  }),
  fc.constant({ intent: "undo" }),
);
const story = fc.record({
  at: moment,
  answers: fc.constantFrom(...asked),
  campaign: fc.constantFrom("", "spring", "Spring", "mail, 2027"),
  person: fc.nat(2),
  steps: fc.array(fc.tuple(fc.nat(4 * 86_400), step), { maxLength: 4 }),
});

// From here on, nothing of the product's own is used: only the export's columns.
const instantOf = (utc) => Date.parse(`${utc.replace(" ", "T")}Z`);
const newYork = new Intl.DateTimeFormat("en-CA", { timeZone: "America/New_York" });
const isWithin = (utc, { from, to }) =>
  utc && from <= newYork.format(instantOf(utc)) && newYork.format(instantOf(utc)) <= to;

function sumsOf(exported, range) {
  const leads = exported.filter((row) => isWithin(row["Submitted (UTC)"], range));
  const wins = exported.filter((row) => row.Status === "won" && isWithin(row["Won (UTC)"], range));
  const waits = leads
    .filter((row) => row["First contact (UTC)"])
    .map((row) => instantOf(row["First contact (UTC)"]) - instantOf(row["Submitted (UTC)"]))
    .toSorted((a, b) => a - b);
  return {
    leads: leads.length,
    wins: wins.length,
    cents: wins.reduce((sum, row) => sum + Math.round(row["Won amount"] * 100), 0),
    unknownAmounts: wins.filter((row) => row["Won amount"] === "").length,
    medianWait:
      waits.length > 0 ? (waits[(waits.length - 1) >> 1] + waits[waits.length >> 1]) / 2 : null,
  };
}

function courseOf(row) {
  if (row.Courses.includes("\n")) return "several";
  return (
    formCourses.find(({ title }) => title === (row.Course || row.Courses.replace(/^\d+ × /, "")))
      ?.id ?? "none"
  );
}

test("every figure of a report is a sum over the export, and its link lists those leads", async () => {
  const people = [await invite("One"), await invite("Two"), {}];
  const keysOfRow = {
    campaign: (row) => row.utm_campaign.toLowerCase() || "(none)",
    course: courseOf,
    assignee: (row) =>
      people.find(({ actor }) => actor?.name === row["Assigned to"])?.id ?? "nobody",
  };
  let winsSeen = 0;

  await fc.assert(
    fc.asyncProperty(
      fc.array(story, { minLength: 20, maxLength: 30 }),
      fc.array(fc.tuple(moment, moment), { minLength: 3, maxLength: 3 }),
      async (stories, spans) => {
        await testEnv().DB.exec("delete from leads");
        for (const [number, { at, answers, campaign, person, steps }] of stories.entries()) {
          setClock(at);
          const lead = await submit({
            ...answers,
            lastName: `N${number}`,
            attribution: { utm_campaign: campaign },
          });
          for (const [index, [seconds, { intent, ...fields }]] of steps.entries()) {
            setClock(Date.now() + seconds * 1000);
            await act(
              lead,
              intent,
              { ...fields, actionId: `${index}`, of: `${index - 1}` },
              people[person],
            );
          }
        }
        const exported = parse(await (await staffCall("/api/leads.csv")).text(), {
          bom: true,
          columns: true,
        });

        for (const span of spans) {
          const [from, to] = span.map((at) => newYork.format(at)).toSorted();
          const { report } = await desk((staff) => staff.report({ from, to }));
          expect(report.total).toMatchObject(sumsOf(exported, { from, to }));
          winsSeen += report.total.wins;
          for (const week of report.weeks) expect(week).toMatchObject(sumsOf(exported, week));
          for (const parts of [report.weeks, ...Object.values(report.tables)])
            for (const figure of ["leads", "wins", "cents"])
              expect(parts.reduce((sum, part) => sum + part[figure], 0)).toBe(report.total[figure]);
          for (const [grouping, table] of Object.entries(report.tables)) {
            for (const { key, ...figures } of table) {
              expect(figures).toMatchObject(
                sumsOf(
                  exported.filter((row) => keysOfRow[grouping](row) === key.toLowerCase()),
                  { from, to },
                ),
              );
              const count = async (range) =>
                (await listed(new URLSearchParams({ ...range, [grouping]: key }))).length;
              expect([
                await count({ from, to }),
                await count({ wonFrom: from, wonTo: to }),
              ]).toEqual([figures.leads, figures.wins]);
            }
          }
        }
      },
    ),
    { seed: 2027, numRuns: 4, endOnFailure: true },
  );
  expect(winsSeen).toBeGreaterThan(10);
});
