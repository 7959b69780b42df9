import type { OpeningHours } from "#content/business.ts";
import { isOpenAt } from "./business-hours.ts";
import { day, minute } from "./durations.ts";
import { formatInZone } from "./format.ts";

const slotLength = 30 * minute;

/** When each slot of the next seven days starts. Stepping by instants is safe across clock changes. */
export function callSlots(hours: OpeningHours, now: number): number[] {
  const first = (Math.floor(now / slotLength) + 1) * slotLength;
  const starts = Array.from({ length: (7 * day) / slotLength }, (_, n) => first + n * slotLength);
  return starts.filter((start) => isOpenAt(hours, start));
}

export function slotDay(slot: number, timeZone: string): string {
  return formatInZone(slot, timeZone, { weekday: "long", month: "long", day: "numeric" });
}

export function slotTime(slot: number, timeZone: string, withZone = false): string {
  const timeZoneName = withZone ? "short" : undefined;
  return formatInZone(slot, timeZone, { hour: "numeric", minute: "2-digit", timeZoneName });
}

export type SlotDay = { label: string; slots: { at: number; label: string }[] };

export function slotsByDay(slots: number[], timeZone: string): SlotDay[] {
  const labelled = slots.map((at) => ({
    at,
    date: slotDay(at, timeZone),
    time: slotTime(at, timeZone),
  }));
  return [...new Set(labelled.map(({ date }) => date))].map((label) => {
    const ofDay = labelled.filter(({ date }) => date === label);
    // The night the clocks go back has two of some times.
    const repeats = (time: string): boolean =>
      ofDay.filter((slot) => slot.time === time).length > 1;
    return {
      label,
      slots: ofDay.map(({ at, time }) => ({ at, label: slotTime(at, timeZone, repeats(time)) })),
    };
  });
}
