import { expect, test } from "vitest";
import { isOpenAt, officeTime } from "./business-hours.ts";

const openingHours = { week: Array(7).fill({ opens: 9, closes: 22 }), closedDates: [] };

test.each([
  ["2027-03-13", "-05:00"],
  ["2027-03-14", "-04:00"],
  ["2027-11-06", "-04:00"],
  ["2027-11-07", "-05:00"],
])("on %s, beside a clock change, the office is open from 9 until 22", (date, offset) => {
  const times = ["08:59:59", "09:00:00", "21:59:59", "22:00:00"];
  expect(
    times.map((time) => isOpenAt(openingHours, Date.parse(`${date}T${time}${offset}`))),
  ).toEqual([false, true, true, false]);
});

test("the date turns at midnight in New York", () => {
  expect(officeTime(Date.parse("2027-01-01T04:59:59Z"))).toEqual({
    date: "2026-12-31",
    hour: 23 + 59 / 60,
  });
  expect(officeTime(Date.parse("2027-01-01T05:00:00Z"))).toEqual({ date: "2027-01-01", hour: 0 });
});
