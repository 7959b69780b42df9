import { officeTimeZone, type OpeningHours } from "#content/business.ts";

let wallClock: Intl.DateTimeFormat | undefined;

/** The office's date (YYYY-MM-DD) and hour at an instant. */
export function officeTime(instant: number): { date: string; hour: number } {
  // Built on first use: loading a time zone is slow, and most requests need none.
  wallClock ??= new Intl.DateTimeFormat("sv-SE", {
    timeZone: officeTimeZone,
    dateStyle: "short",
    timeStyle: "short",
  });
  const [date = "", time = ""] = wallClock.format(instant).split(" ");
  return { date, hour: Number.parseInt(time) };
}

export function isOpenAt({ opens, closes }: OpeningHours, instant: number): boolean {
  const { hour } = officeTime(instant);
  return hour >= opens && hour < closes;
}
