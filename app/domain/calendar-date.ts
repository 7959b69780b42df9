import { formatInZone } from "./office-clock.ts";

/** "2027-06-01" as "June 1, 2027", whatever the reader's time zone. */
export function formatCalendarDate(date: string): string {
  return formatInZone(Date.parse(date), "UTC", { dateStyle: "long" });
}
