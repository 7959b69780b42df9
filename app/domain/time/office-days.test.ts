import { expect, test } from "vitest";
import { officeInstant } from "./office-days.ts";

test.for([
  ["2027-01-02", 0, "2027-01-02T05:00:00.000Z"],
  ["2027-03-14", 0, "2027-03-14T05:00:00.000Z"],
  ["2027-03-14", 3, "2027-03-14T07:00:00.000Z"],
  ["2027-03-15", 0, "2027-03-15T04:00:00.000Z"],
  ["2027-11-07", 0, "2027-11-07T04:00:00.000Z"],
  ["2027-11-07", 9, "2027-11-07T14:00:00.000Z"],
])("%s at %i o'clock in New York is %s", ([date, clockHour, instant]) => {
  expect(new Date(officeInstant(date, clockHour)).toISOString()).toBe(instant);
});
