import * as z from "zod/mini";
import { keyIn, keysOf } from "#app/lib/objects.ts";
import { invalidInput, type Result } from "#app/lib/result.ts";
import {
  calendarDate,
  choice,
  fieldErrors,
  paragraphs,
  rule,
  type Rule,
} from "#domain/input/rules.ts";
import { isoInstant, shortLine, typedAmount, wholeCents } from "#domain/input/staff-rules.ts";
import type { OfficeHours } from "#domain/time/business-hours.ts";
import { addDays, firstOpenDay, formatDay, officeDay } from "#domain/time/office-days.ts";
import { followUpStatuses } from "./desk.ts";
import type { Colleague } from "./team.ts";
import type { Activity } from "./timeline.ts";
import { callOutcomes, followUpHour, followUpOn, type Progress, type Step } from "./work.ts";

const maxReasonLength = 100;

export const nextActionDays = { tomorrow: 1, "next-week": 7 };

/** When a follow-up that is this many days ahead falls due. It skips the days on which the office is closed. */
export const followUpIn = (days: number, today: string, hours: OfficeHours): number =>
  followUpOn(firstOpenDay(hours, addDays(today, days)));

function nextActionRule(now: number, hours: OfficeHours): Rule<number | null> {
  const today = officeDay(now);
  return rule((input, refuse) => {
    if (input === "none") return null;
    const ahead = keyIn(nextActionDays, input);
    if (ahead) return followUpIn(nextActionDays[ahead], today, hours);
    const { data: date, error } = calendarDate("Choose a date").safeParse(input);
    if (!date) return refuse(error?.issues[0]?.message ?? "");
    return date < today ? refuse("That date has passed") : followUpOn(date);
  });
}

/** Reads a lead's form, as it is posted with scripts or without. `people` are those whom it can be assigned to. */
export function readStep(
  fields: Record<string, unknown>,
  people: Colleague[],
  now: number,
  hours: OfficeHours,
): Result<{ step: Step }> {
  const person = rule((id, refuse) =>
    id
      ? (people.find((each) => each.id === id) ?? refuse("That person is no longer on the team"))
      : null,
  );
  const schema = z.discriminatedUnion(
    "intent",
    [
      z.object({
        intent: z.literal("status"),
        status: choice(followUpStatuses, "Choose a status"),
        ...("wonCents" in fields && { wonCents: typedAmount }),
        ...("lostReason" in fields && { lostReason: shortLine(maxReasonLength) }),
      }),
      z.object({ intent: z.literal("assign"), to: person }),
      z.object({
        intent: z.literal("called"),
        outcome: choice(keysOf(callOutcomes), "Say how the call went"),
      }),
      z.object({ intent: z.literal("nextAction"), at: nextActionRule(now, hours) }),
      z.object({ intent: z.literal(["hold", "release"]) }),
      z.object({ intent: z.literal("note"), text: paragraphs("Write a note first") }),
    ],
    "There is no such action",
  );
  const { data: step, error } = schema.safeParse(fields);
  if (error) return invalidInput(fieldErrors(error));
  const retry = step.intent === "called" && { retryAt: followUpIn(1, officeDay(now), hours) };
  return { ok: true, step: { ...step, ...retry } as Step };
}

/** What the API can change besides the answers. */
export const workRules = {
  status: choice(followUpStatuses, `The status must be one of: ${followUpStatuses.join(", ")}`),
  nextActionAt: isoInstant(followUpHour),
  wonCents: wholeCents,
  lostReason: shortLine(maxReasonLength),
};

function describeStatus(
  { from, to }: Activity & { kind: "status" },
  activities: Activity[],
): string {
  if (from === "held") return "Released.";
  if (to === "held") return "Held as spam.";
  return activities.some(({ kind }) => kind === "quote_withdrawn")
    ? "Marked as won. The quote was for another amount, so it is withdrawn."
    : `Marked as ${to}.`;
}

/** What a step did, for a notice. Its first entry is the step itself, and any others follow from it. */
export function describeChange({ work, activities }: Progress, now: number): string {
  const [first] = activities;
  switch (first?.kind) {
    case "status":
      return describeStatus(first, activities);
    case "assignment":
      return first.to ? `Assigned to ${first.to}.` : "Left unassigned.";
    case "call_made":
      return `Logged: ${callOutcomes[first.outcome ?? "reached"].toLowerCase()}.`;
    case "next_action":
      return work.nextActionAt
        ? `Next action: ${formatDay(officeDay(work.nextActionAt), officeDay(now))}.`
        : "No next action.";
    case "quote_withdrawn":
      return "The quote was for another amount, so it is withdrawn.";
    case "note":
      return "Note added.";
    default:
      return "Undone.";
  }
}

/** A release cannot be undone, since the lead has been sent on, and a hold is undone by a release. Nor can a note, which is kept as a record. */
export function canUndo(intent: unknown): boolean {
  return ["status", "assign", "called", "nextAction"].includes(String(intent));
}
