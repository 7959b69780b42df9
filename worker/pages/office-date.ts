import { officeTime } from "#domain/time/business-hours.ts";
import { minute } from "#domain/time/durations.ts";

let known = { minute: -1, date: "" };

/** Today in New York. Every page request asks, so it is worked out once a minute. */
export function officeDate(): string {
  const now = Date.now();
  const thisMinute = Math.floor(now / minute);
  if (known.minute !== thisMinute) known = { minute: thisMinute, date: officeTime(now).date };
  return known.date;
}
