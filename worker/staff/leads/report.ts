import { median } from "#app/lib/median.ts";
import type {
  DateRange,
  Grouping,
  Groups,
  ReceivedLead,
  SalesReport,
  Totals,
  WonLead,
} from "#domain/staff/report.ts";
import { unknownTime } from "#domain/staff/work.ts";
import { weekdayOf } from "#domain/time/business-hours.ts";
import { day, hour } from "#domain/time/durations.ts";
import { addDays, officeInstant } from "#domain/time/office-days.ts";

function figuresOf(received: ReceivedLead[] = [], won: WonLead[] = []): Totals {
  return {
    leads: received.length,
    wins: won.length,
    cents: won.reduce((sum, { cents }) => sum + (cents ?? 0), 0),
    unknownAmounts: won.filter(({ cents }) => cents === null).length,
    medianWait: median(
      received.flatMap(({ at, firstContactAt }) => (firstContactAt ? firstContactAt - at : [])),
    ),
    unknownWaits: received.filter(({ firstContactAt }) => firstContactAt === unknownTime).length,
  };
}

function byWeek(
  { from, to }: DateRange,
  received: ReceivedLead[],
  won: WonLead[],
): SalesReport["weeks"] {
  const mondays: string[] = [];
  for (let monday = addDays(from, -weekdayOf(from)); monday <= to; monday = addDays(monday, 7))
    mondays.push(monday);
  const starts = mondays.map((monday) => officeInstant(monday));
  function weekOf({ at }: { at: number }): number {
    // A clock change moves a week's start by an hour, so this guess is right or one too late.
    const guess = Math.floor((at + hour - (starts[0] ?? 0)) / (7 * day));
    return at < (starts[guess] ?? Infinity) ? guess - 1 : guess;
  }
  const [leads, wins] = [Map.groupBy(received, weekOf), Map.groupBy(won, weekOf)];
  return mondays.map((monday, week) => ({
    from: monday < from ? from : monday,
    to: addDays(monday, 6) > to ? to : addDays(monday, 6),
    ...figuresOf(leads.get(week), wins.get(week)),
  }));
}

function tableOf(
  grouping: Grouping,
  received: ReceivedLead[],
  won: WonLead[],
): SalesReport["tables"][Grouping] {
  // As in the inbox's filter, which SQLite compares without the case of A to Z.
  const keyOf = (lead: Groups): string =>
    lead[grouping].replaceAll(/[A-Z]/g, (letter) => letter.toLowerCase());
  const [leads, wins] = [Map.groupBy(received, keyOf), Map.groupBy(won, keyOf)];
  return [...new Set([...leads.keys(), ...wins.keys()])]
    .map((key) => ({
      key: (leads.get(key) ?? wins.get(key))?.[0]?.[grouping] ?? key,
      ...figuresOf(leads.get(key), wins.get(key)),
    }))
    .toSorted((a, b) => b.cents - a.cents || b.leads - a.leads);
}

/** Leads count by the date received, and wins by the date won. */
export function summarize(
  range: DateRange,
  received: ReceivedLead[],
  won: WonLead[],
): Pick<SalesReport, "range" | "total" | "weeks" | "tables"> {
  const table = (grouping: Grouping): SalesReport["tables"][Grouping] =>
    tableOf(grouping, received, won);
  return {
    range,
    total: figuresOf(received, won),
    weeks: byWeek(range, received, won),
    tables: { campaign: table("campaign"), course: table("course"), assignee: table("assignee") },
  };
}
