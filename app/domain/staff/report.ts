import * as z from "zod/mini";
import { invalidInput, type Result } from "#app/lib/result.ts";
import { calendarDate, fieldErrors } from "#domain/input/rules.ts";
import { weekdayOf } from "#domain/time/business-hours.ts";
import { addDays } from "#domain/time/office-days.ts";
import type { Colleague } from "./team.ts";

/** The first and the last day, both counted. */
export type DateRange = { from: string; to: string };

const maxYears = 5;

/** By default, this week and the eleven before it. */
export function readRange(
  input: Record<string, unknown>,
  today: string,
): Result<{ range: DateRange }> {
  const { data, error } = z.object({ from: calendarDate(), to: calendarDate() }).safeParse(input);
  if (error) return invalidInput(fieldErrors(error));
  const to = data.to || today;
  const from = data.from || addDays(to, -weekdayOf(to) - 11 * 7);
  if (from > to) return invalidInput({ to: "The last day is before the first" });
  if (addDays(from, maxYears * 366) < to)
    return invalidInput({ from: `A report covers ${maxYears} years at most` });
  return { ok: true, range: { from, to } };
}

export const groupings = ["campaign", "course", "assignee"] as const;

export type Grouping = (typeof groupings)[number];

export type Groups = Record<Grouping, string>;
export type ReceivedLead = Groups & { at: number; firstContactAt: number | null };
export type WonLead = Groups & { at: number; cents: number | null };

export type Totals = {
  leads: number;
  wins: number;
  /** Of the wins whose amount is known. */
  cents: number;
  unknownAmounts: number;
  /** In milliseconds, of the leads whose first contact is known. */
  medianWait: number | null;
  unknownWaits: number;
};

export type SalesReport = {
  range: DateRange;
  total: Totals;
  weeks: (DateRange & Totals)[];
  /** `key` is the value of the inbox's filter of the same name. */
  tables: Record<Grouping, (Totals & { key: string })[]>;
  /** Wins from before the date was kept, which no range can hold. */
  undatedWins: number;
  /** Everyone who has ever been on the team. */
  people: Colleague[];
};
