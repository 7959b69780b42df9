/** "2027-06-01" as "June 1, 2027", whatever the reader's time zone. */
export function formatCalendarDate(date: string): string {
  return new Date(date).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}
