import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { invalidInput, type Result } from "#app/lib/result.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { calendarDate, fieldErrors, line } from "#domain/input/rules.ts";
import { described, isoInstant, optionalChoice } from "#domain/input/staff-rules.ts";
import { leadStatuses } from "./desk.ts";

// Each word is a bound value, and D1 takes 100 of those.
const maxWords = 20;

/** These stand in a filter or a report where a lead has no campaign, no assignee, or not one course. */
export const noCampaign = "(none)";
export const nobody = "nobody";
export const noCourse = "none";
export const severalCourses = "several";

export const leadQuerySchema = z.object({
  q: described(
    line().check(
      z.refine(
        (q) => q.normalize("NFKC").split(/[ \p{Pd}]+/u).length <= maxWords,
        `Search for ${maxWords} words or fewer`,
      ),
    ),
    {
      pattern: `^[^ -]*([ -]+[^ -]+){0,${maxWords - 1}} *$`,
      description: `At most ${maxWords} words. A dash also ends a word.`,
    },
  ),
  status: optionalChoice(["open", ...leadStatuses]),
  type: optionalChoice(keysOf(formTypes)),
  delivery: optionalChoice(["undelivered"]),
  assignee: line(),
  campaign: line(),
  course: line(),
  from: calendarDate(),
  to: calendarDate(),
  wonFrom: calendarDate(),
  wonTo: calendarDate(),
  won: optionalChoice(["undated"]),
  sameEmailAs: line(),
  updatedSince: isoInstant(0),
  sort: optionalChoice(["newest", "deadline", "value"]),
  cursor: line().check(
    z.regex(/^((-?\d{1,15}|[\d-]{10})_)?\d{1,15}$|^$/, "Use a nextCursor as it was given"),
  ),
});

export type LeadQuery = z.output<typeof leadQuerySchema>;

const filterNames = keysOf(leadQuerySchema.shape);

export type Order = "newest" | "received" | "won" | "updated" | "deadline" | "value";

/** With no sort, a filter by time also gives the order, so that one index serves both. */
export function orderOf({ sort, updatedSince, from, to, wonFrom, wonTo }: LeadQuery): Order {
  if (sort && sort !== "newest") return sort;
  if (updatedSince !== null) return "updated";
  if (wonFrom || wonTo) return "won";
  return from || to ? "received" : "newest";
}

export function isFiltered(query: LeadQuery): boolean {
  return filterNames.some((name) => name !== "sort" && query[name]);
}

export function readLeadQuery(input: Record<string, unknown>): Result<{ query: LeadQuery }> {
  const { data: query, error } = leadQuerySchema.safeParse(input);
  if (error) return invalidInput(fieldErrors(error));
  // A cursor is a bare id for "newest", and "value_id" for every other order.
  if (query.cursor && query.cursor.includes("_") === (orderOf(query) === "newest"))
    return invalidInput({ cursor: "Use a nextCursor with the query that gave it" });
  if (query.to && query.from > query.to)
    return invalidInput({ to: "The last day is before the first" });
  return { ok: true, query };
}

/** Leads chosen for one change: the ticked ones that match, or with none ticked all that match. */
export type LeadSelection = {
  query: LeadQuery;
  ticked: string[];
  /** When they were counted. A lead that has come or changed since is spared. */
  asOf: number;
  /** Whether the leads that are won are left out. */
  sparesWins?: boolean;
};
