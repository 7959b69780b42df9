import { hoursOn, officeTime, type OfficeHours } from "./business-hours.ts";
import { day, hour, minute } from "./durations.ts";
import { formatInZone } from "./format.ts";

// A date here is YYYY-MM-DD, on the office's calendar.

export const officeDay = (instant: number): string => officeTime(instant).date;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * day).toISOString().slice(0, 10);
}

/** This date, or the next on which the office opens. It opens on some day of every week that is not closed. */
export function firstOpenDay(hours: OfficeHours, date: string): string {
  return hoursOn(hours, date) ? date : firstOpenDay(hours, addDays(date, 1));
}

/** The instant at which the office's clock shows this hour of this date. */
export function officeInstant(date: string, clockHour = 0): number {
  const wanted = Date.parse(date) + clockHour * hour;
  function closer(guess: number): number {
    const shown = officeTime(guess);
    return guess + wanted - (Date.parse(shown.date) + shown.hour * hour);
  }
  // Twice, since the first step may cross a clock change.
  return closer(closer(wanted));
}

export const endOfDay = (date: string): number => officeInstant(addDays(date, 1));

/** "Jun 1", with the year if it is not that of `today`. */
export function formatDay(date: string, today: string): string {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return formatInZone(Date.parse(date), "UTC", { month: "short", day: "numeric", year });
}

/** "12 min", "3 h 20 min" or "2 d 4 h". */
export function formatWait(length: number): string {
  const [days, hours, minutes] = [
    length / day,
    (length % day) / hour,
    (length % hour) / minute,
  ].map(Math.floor);
  if (length < minute) return "under 1 min";
  const parts = days
    ? [`${days} d`, hours && `${hours} h`]
    : [hours && `${hours} h`, minutes && `${minutes} min`];
  return parts.filter(Boolean).join(" ");
}
