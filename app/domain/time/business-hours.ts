import { officeTimeZone, type OpeningHours } from "#content/business.ts";

let wallClock: Intl.DateTimeFormat | undefined;

/** `week` starts on Monday, and has `null` for a day that is always closed. */
export type OfficeHours = { week: (OpeningHours | null)[]; closedDates: string[] };

/** 0 is Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export function hoursOn({ week, closedDates }: OfficeHours, date: string): OpeningHours | null {
  return closedDates.includes(date) ? null : (week[weekdayOf(date)] ?? null);
}

/** The office's date (YYYY-MM-DD) and hour at an instant, where 17.5 is half past five. */
export function officeTime(instant: number): { date: string; hour: number } {
  // Built on first use: loading a time zone is slow, and most requests need none.
  wallClock ??= new Intl.DateTimeFormat("sv-SE", {
    timeZone: officeTimeZone,
    dateStyle: "short",
    timeStyle: "short",
  });
  const [date = "", time = ""] = wallClock.format(instant).split(" ");
  return { date, hour: Number(time.slice(0, 2)) + Number(time.slice(3)) / 60 };
}

export function isOpenAt(hours: OfficeHours, instant: number): boolean {
  const { date, hour } = officeTime(instant);
  const today = hoursOn(hours, date);
  return today !== null && hour >= today.opens && hour < today.closes;
}
