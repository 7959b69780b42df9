import { expect, test } from "vitest";
import { callSlots, slotsByDay } from "./call-slots.ts";

const openingHours = { week: Array(7).fill({ opens: 9, closes: 22 }), closedDates: [] };

const daysFrom = (now, zone) => slotsByDay(callSlots(openingHours, Date.parse(now)), zone);

test.for([
  ["2027-03-11T08:00:00Z", "Sunday, March 14", "2027-03-14T13:00:00Z"],
  ["2027-11-04T08:00:00Z", "Sunday, November 7", "2027-11-07T14:00:00Z"],
])(
  "from %s, across a clock change, every day runs from 9:00 AM to 9:30 PM",
  ([now, sunday, opening]) => {
    const days = daysFrom(now, "America/New_York");
    expect(
      days.map(({ slots }) => `${slots.length} ${slots[0].label} ${slots.at(-1).label}`),
    ).toEqual(Array(7).fill("26 9:00 AM 9:30 PM"));
    expect(days.find(({ label }) => label === sunday).slots[0].at).toBe(Date.parse(opening));
  },
);

test("the first slot is the next half hour", () => {
  expect(callSlots(openingHours, Date.parse("2027-06-01T14:00:00Z"))[0]).toBe(
    Date.parse("2027-06-01T14:30:00Z"),
  );
});

test("in India the office's day starts at 6:30 PM and runs past midnight", () => {
  const [first, second] = daysFrom("2027-06-01T08:00:00Z", "Asia/Kolkata");
  expect([first.label, first.slots[0].label, second.slots[0].label]).toEqual([
    "Tuesday, June 1",
    "6:30 PM",
    "12:00 AM",
  ]);
});

test("when the visitor's own clocks go back, no two slots read the same", () => {
  const { slots } = daysFrom("2027-10-29T08:00:00Z", "Europe/London").find(
    ({ label }) => label === "Sunday, October 31",
  );
  expect(slots.filter(({ label }) => label.startsWith("1:00 AM"))).toHaveLength(2);
  expect(new Set(slots.map(({ label }) => label)).size).toBe(slots.length);
});
