import { keysOf, pick } from "#app/lib/objects.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { employerContactFields } from "#domain/lead/contacts.ts";
import { changedAnswers, withSummary } from "#domain/lead/describe.ts";
import {
  answersOf,
  editProblems,
  isSameAnswer,
  labelOf,
  withEdit,
  type AnswerName,
  type Edit,
} from "#domain/lead/edit.ts";
import type { FollowUpStatus, StoredLead } from "#domain/staff/desk.ts";
import type { PastAction } from "#domain/staff/timeline.ts";
import { takeStep, type Circumstances, type Step, type Work } from "#domain/staff/work.ts";
import { heldByStaff, hold, release } from "./holding.ts";
import { together, type Planned, type Planner } from "./plan.ts";

/** Whether the step deals with a change that the visitor put to staff. A missed call or a postponement does not. */
function answersVisitor(step: Step): boolean {
  if (step.intent === "called") return step.outcome === "reached";
  if (step.intent === "nextAction") return step.at === null;
  return step.intent === "status";
}

export function stepPlan(
  lead: StoredLead,
  now: number,
  step: Step,
  circumstances?: Partial<Circumstances>,
): Planned {
  if (step.intent === "release") return release(lead, now);
  if (step.intent === "hold") return hold(lead, now, heldByStaff);
  const progress = takeStep(lead.work, step, { now, ...circumstances });
  if (!progress.ok) return progress;
  const { work, activities } = progress;
  if (activities.length === 0) return null;
  if (step.intent === "note") return { ok: true, activities };
  return {
    ...progress,
    set: { isChangeDeclined: lead.isChangeDeclined && !answersVisitor(step) },
    isUpdate: true,
    undo: { before: lead.work, after: work },
  };
}

/** Only the lead's latest action can be undone, and only if nothing has moved since. */
export function undoPlan(lead: StoredLead, latest: PastAction | undefined, of: unknown): Planned {
  const comparable = ({ assignee, ...work }: Work): string =>
    JSON.stringify([assignee?.id, Object.entries(work).toSorted()]);
  if (!latest?.undo || latest.id !== of || comparable(latest.undo.after) !== comparable(lead.work))
    return failure(409, "The lead has changed since, so nothing was undone.");
  return {
    ok: true,
    work: latest.undo.before,
    isUpdate: true,
    activities: [{ kind: "undo", of: latest.kind }],
  };
}

/** A visitor's correction leaves these answers alone. */
function withStaffEdits({ staffEdits }: StoredLead, names: readonly AnswerName[]): AnswerName[] {
  return [...new Set([...(staffEdits ?? []), ...names])];
}

function overtakenMessage(name: AnswerName, current: unknown): string {
  const to = typeof current === "string" ? ` to “${current}”` : "";
  return `${labelOf(name)}: someone has just changed this${to}. Save again to replace it`;
}

/** `shownAnswers` are as the page had them, so that a stale page cannot overwrite a newer one. */
export function editPlan(
  lead: StoredLead,
  catalogue: Catalogue,
  asked: Edit,
  shownAnswers?: Edit,
): Planned {
  const current = answersOf(catalogue, lead.data);
  const names = keysOf(asked).filter(
    (name) =>
      !isSameAnswer(asked[name], current[name]) &&
      !(shownAnswers && isSameAnswer(asked[name], shownAnswers[name])),
  );
  if (names.length === 0) return null;
  const edit = pick(asked, names);
  const data = withEdit(catalogue, lead.data, edit);
  // Editing one answer can change others, so every answer of the result is checked for a clash.
  const result = answersOf(catalogue, data);
  const overtaken = keysOf(result).filter(
    (name) =>
      shownAnswers &&
      !isSameAnswer(result[name], current[name]) &&
      !isSameAnswer(shownAnswers[name], current[name]),
  );
  if (overtaken.length > 0) {
    const errors = overtaken.map((name) => [name, overtakenMessage(name, current[name])]);
    return failure(
      409,
      "Someone changed this lead first. Nothing was saved.",
      Object.fromEntries(errors),
    );
  }
  const problems = editProblems(lead.data, data, edit);
  if (keysOf(problems).length > 0) return invalidInput(problems);
  const changes = changedAnswers(lead.data, data);
  if (changes.length === 0) return null;
  return {
    ok: true,
    set: { data, staffEdits: withStaffEdits(lead, names), isChangeDeclined: false },
    isUpdate: true,
    activities: [{ kind: "edit", changes }],
  };
}

/** An employer contact whom the lead has since replaced is taken from its history alone. */
export function eraseContactPlan(lead: StoredLead, isPresent: boolean): Planned {
  const erased = isPresent ? employerContactFields : [];
  const blanks = Object.fromEntries(erased.map((name) => [name, ""]));
  return {
    ok: true,
    set: {
      data: withSummary({ ...lead.data, ...blanks }),
      staffEdits: withStaffEdits(lead, erased),
    },
    isUpdate: true,
    activities: [{ kind: "contact_erased" }],
  };
}

type WorkChange = {
  status?: FollowUpStatus;
  nextActionAt?: number | null;
  wonCents?: number | null;
  lostReason?: string;
};

/** The API's change of status, amount, reason and next action, as the steps that staff would take. */
export function workPlanner({ status, nextActionAt, ...outcome }: WorkChange): Planner {
  function move(lead: StoredLead, now: number): Planned {
    const to = status ?? lead.work.status;
    if (typeof outcome.wonCents === "number" && to !== "won")
      return invalidInput({ wonCents: "Only a lead that is won has an amount" });
    if (outcome.lostReason && to !== "lost")
      return invalidInput({ lostReason: "Only a lead that is lost has a reason" });
    return to === "held" ? null : stepPlan(lead, now, { intent: "status", status: to, ...outcome });
  }
  if (nextActionAt === undefined) return move;
  return together(move, (lead, now) =>
    stepPlan(lead, now, { intent: "nextAction", at: nextActionAt }),
  );
}
