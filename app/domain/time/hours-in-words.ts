import { weekdays } from "#content/business.ts";
import type { OfficeHours } from "./business-hours.ts";
import { addDays, formatDay } from "./office-days.ts";

export function clockTime(hour: number): string {
  return `${Math.floor(hour) % 12 || 12}:${hour % 1 ? "30" : "00"} ${hour % 24 < 12 ? "am" : "pm"}`;
}

/** Splits a rising list wherever an item does not follow the one before. */
function runsOf<Item>(items: Item[], follows: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const [run, before] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (run && before !== undefined && follows(before, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function inWords(runs: string[][]): string {
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return new Intl.ListFormat("en-GB").format(parts);
}

const noticeDays = 30;

/** Such as "9:00 am to 10:00 pm ET, Tuesday to Sunday (closed Jan 18)". It follows the word "from". */
export function describeHours({ week, closedDates }: OfficeHours, today: string): string {
  const times = week.map(
    (hours) => hours && `${clockTime(hours.opens)} to ${clockTime(hours.closes)} ET`,
  );
  const spans = [...new Set(times)].filter(Boolean).map((time) => {
    const days = times.flatMap((each, weekday) => (each === time ? weekday : []));
    const runs = runsOf(days, (before, weekday) => weekday === before + 1).map((run) =>
      run.map((weekday) => weekdays[weekday] ?? ""),
    );
    return `${time}, ${days.length === 7 ? "7 days a week" : inWords(runs)}`;
  });
  const closures = runsOf(closedDates, (before, date) => date === addDays(before, 1))
    .filter(([first = ""]) => first <= addDays(today, noticeDays))
    .map((run) => run.map((date) => formatDay(date, today)));
  return spans.join("; ") + (closures.length > 0 ? ` (closed ${inWords(closures)})` : "");
}
