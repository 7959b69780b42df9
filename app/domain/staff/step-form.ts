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
import { addDays, formatDay, officeDay } from "#domain/time/office-days.ts";
import { followUpStatuses } from "./desk.ts";
import type { Colleague } from "./team.ts";
import { callOutcomes, followUpHour, followUpOn, type Step, type Work } from "./work.ts";

const maxReasonLength = 100;

export const nextActionDays = { tomorrow: 1, "next-week": 7 };

function nextActionRule(now: number): Rule<number | null> {
  const today = officeDay(now);
  return rule((input, refuse) => {
    if (input === "none") return null;
    const ahead = keyIn(nextActionDays, input);
    if (ahead) return followUpOn(addDays(today, nextActionDays[ahead]));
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
      z.object({ intent: z.literal("nextAction"), at: nextActionRule(now) }),
      z.object({ intent: z.literal("release") }),
      z.object({ intent: z.literal("note"), text: paragraphs("Write a note first") }),
    ],
    "There is no such action",
  );
  const { data: step, error } = schema.safeParse(fields);
  return error ? invalidInput(fieldErrors(error)) : { ok: true, step: step as Step };
}

/** What the API can change besides the answers. */
export const workRules = {
  status: choice(followUpStatuses, `The status must be one of: ${followUpStatuses.join(", ")}`),
  nextActionAt: isoInstant(followUpHour),
  wonCents: wholeCents,
  lostReason: shortLine(maxReasonLength),
};

/** What a step did, for a notice. */
export function describeStep(step: Step, { nextActionAt }: Work, now: number): string {
  switch (step.intent) {
    case "status":
      return `Marked as ${step.status}.`;
    case "assign":
      return step.to ? `Assigned to ${step.to.name}.` : "Left unassigned.";
    case "called":
      return `Logged: ${callOutcomes[step.outcome].toLowerCase()}.`;
    case "nextAction":
      return nextActionAt
        ? `Next action: ${formatDay(officeDay(nextActionAt), officeDay(now))}.`
        : "No next action.";
    case "release":
      return "Released.";
    case "note":
      return "Note added.";
  }
}

/** A release cannot be undone, since the lead has been sent on. Nor can a note, which is kept as a record. */
export function canUndo(intent: unknown): boolean {
  return ["status", "assign", "called", "nextAction"].includes(String(intent));
}
