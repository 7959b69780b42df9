import { isOpenAt, officeTime, type OfficeHours } from "./business-hours.ts";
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

const fewestAtOnce = 2;

/**
 * Leaves out each time that has as many calls as there are staff, unless it is the visitor's `own`. A day
 * with none left offers its least busy.
 */
export function slotsWithRoom(
  slots: number[],
  { calls, staff }: { calls: Map<number, number>; staff: number },
  own: number | null,
): number[] {
  const callsAt = (slot: number): number => calls.get(slot) ?? 0;
  const days = slots.map((slot) => officeTime(slot).date);
  const fewest = new Map<string | undefined, number>();
  for (const [index, slot] of slots.entries())
    fewest.set(days[index], Math.min(callsAt(slot), fewest.get(days[index]) ?? Infinity));
  return slots.filter(
    (slot, index) =>
      slot === own ||
      callsAt(slot) < Math.max(staff, fewestAtOnce) ||
      callsAt(slot) === fewest.get(days[index]),
  );
}

/** A visitor's call, as their pages tell of it. It lapses when its time passes, or when the office closes at that time. */
export type CallNews = {
  callAt: number | null;
  lapsedCall: { at: number; isPast: boolean } | null;
};

/** `dueAt` is `null` once staff have made the call, or have closed the lead. */
export function callNewsOf(hours: OfficeHours, dueAt: number | null, now: number): CallNews {
  if (dueAt === null) return { callAt: null, lapsedCall: null };
  const isPast = dueAt + slotLength <= now;
  return isPast || !isOpenAt(hours, dueAt)
    ? { callAt: null, lapsedCall: { at: dueAt, isPast } }
    : { callAt: dueAt, lapsedCall: null };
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
