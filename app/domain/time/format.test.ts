import { expect, test, vi } from "vitest";
import { formatCalendarDate } from "./format.ts";

test.for(["America/Los_Angeles", "Pacific/Auckland"])("a date is the same in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  expect(new Date("2027-06-01").getTimezoneOffset()).not.toBe(0);
  expect(formatCalendarDate("2027-06-01")).toBe("June 1, 2027");
  vi.unstubAllEnvs();
});
