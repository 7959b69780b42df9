import { isOpenAt, type OfficeHours } from "./business-hours.ts";
import { day, minute } from "./durations.ts";
import { formatInZone } from "./format.ts";

export const slotLength = 30 * minute;

/**
 * When each slot of the next seven days starts, or of the first later week that is not all closed. Stepping by
 * instants is safe across clock changes.
 */
export function callSlots(hours: OfficeHours, now: number): number[] {
  const first = (Math.floor(now / slotLength) + 1) * slotLength;
  for (let from = first; from < first + 366 * day; from += 7 * day) {
    const starts = Array.from({ length: (7 * day) / slotLength }, (_, n) => from + n * slotLength);
    const open = starts.filter((start) => isOpenAt(hours, start));
    if (open.length > 0) return open;
  }
  return [];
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
