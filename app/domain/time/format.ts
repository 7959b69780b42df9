import { officeTimeZone } from "#content/business.ts";

const formats = new Map<string, Intl.DateTimeFormat>();

export function formatInZone(
  instant: number,
  timeZone: string,
  parts: Intl.DateTimeFormatOptions,
): string {
  const key = JSON.stringify([timeZone, parts]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat("en-US", { ...parts, timeZone });
  formats.set(key, format);
  // Engines disagree on the kind of space before "PM", which would break hydration.
  return format.format(instant).replaceAll(/\s/g, " ");
}

/** "Jun 1, 2027, 2:30 PM ET". */
export function formatOfficeTime(instant: number | string): string {
  const at = new Date(instant).getTime();
  const date = formatInZone(at, officeTimeZone, { dateStyle: "medium" });
  return `${date}, ${formatInZone(at, officeTimeZone, { timeStyle: "short" })} ET`;
}

/** "2027-06-01" as "June 1, 2027", whatever the reader's time zone. */
export function formatCalendarDate(date: string): string {
  return formatInZone(Date.parse(date), "UTC", { dateStyle: "long" });
}

/** A browser may name a zone that it cannot itself use, such as "Etc/Unknown". */
export function usableTimeZone(timeZone: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en-US", {
      timeZone: timeZone || officeTimeZone,
    }).resolvedOptions().timeZone;
  } catch {
    return officeTimeZone;
  }
}
