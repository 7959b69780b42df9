import { keysOf } from "#app/lib/objects.ts";
import { pick } from "#app/lib/pick.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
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
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import { takeStep, type Circumstances, type Step, type Work } from "#domain/staff/work.ts";
import { columnsOf, workOf, type StoredLead } from "#worker/db/desk-lead.ts";
import type { PastAction } from "#worker/db/timeline.ts";
import { nothingToDo, type Planned } from "#worker/leads/changes.ts";
import { heldByStaff, hold, release } from "#worker/leads/holding.ts";

/** Whether the step deals with a change that the visitor put to staff. A missed call or a postponement does not. */
function answersVisitor(step: Step): boolean {
  if (step.intent === "called") return step.outcome === "reached";
  if (step.intent === "nextAction") return step.at === null;
  return step.intent === "status";
}

export function stepPlan(
  lead: StoredLead,
  step: Step,
  circumstances: Circumstances,
  actionId?: string,
): Planned {
  if (step.intent === "release") return release(lead);
  if (step.intent === "hold") return hold(lead, heldByStaff);
  const before = workOf(lead);
  const progress = takeStep(before, step, circumstances);
  if (!progress.ok) return progress;
  const { work, happenings } = progress;
  if (happenings.length === 0) return nothingToDo;
  const action = actionId ? { id: actionId, undo: { before, after: work } } : undefined;
  const isNote = step.intent === "note";
  const isChangeDeclined = lead.isChangeDeclined && !answersVisitor(step);
  const set = isNote ? {} : { ...columnsOf(work), isChangeDeclined };
  return { ok: true, plan: { set, isUpdate: !isNote, happenings, action } };
}

/** Only the lead's latest action can be undone, and only if nothing has moved since. */
export function undoPlan(
  lead: StoredLead,
  latest: PastAction | undefined,
  of: unknown,
  actionId: string,
): Planned {
  const comparable = ({ assignee, ...work }: Work): string =>
    JSON.stringify([assignee?.id, Object.entries(work).toSorted()]);
  if (
    !latest?.undo ||
    latest.id !== of ||
    comparable(latest.undo.after) !== comparable(workOf(lead))
  )
    return failure(409, "The lead has changed since, so nothing was undone.");
  return {
    ok: true,
    plan: {
      set: columnsOf(latest.undo.before),
      isUpdate: true,
      happenings: [{ kind: "undo", of: latest.kind }],
      action: { id: actionId },
    },
  };
}

function overtakenMessage(name: AnswerName, current: unknown): string {
  const to = typeof current === "string" ? ` to “${current}”` : "";
  return `${labelOf(name)}: someone has just changed this${to}. Save again to replace it`;
}

/** `shown` has the answers as the page had them, so that a stale page cannot overwrite a newer one. */
export function editPlan(
  catalogue: Catalogue,
  lead: StoredLead,
  asked: Edit,
  shown?: Edit,
): Planned {
  const current = answersOf(catalogue, lead.data);
  const names = keysOf(asked).filter(
    (name) =>
      !isSameAnswer(asked[name], current[name]) &&
      !(shown && isSameAnswer(asked[name], shown[name])),
  );
  if (names.length === 0) return nothingToDo;
  const edit = pick(asked, names);
  const data = withSummary(withEdit(catalogue, lead.data, edit), catalogue);
  // Editing one answer can change others, so every answer of the result is checked for a clash.
  const result = answersOf(catalogue, data);
  const overtaken = keysOf(result).filter(
    (name) =>
      shown &&
      !isSameAnswer(result[name], current[name]) &&
      !isSameAnswer(shown[name], current[name]),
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
  if (changes.length === 0) return nothingToDo;
  const staffEdits = [...new Set([...(lead.staffEdits ?? []), ...names])];
  return {
    ok: true,
    plan: {
      set: { data, staffEdits, isChangeDeclined: false },
      isUpdate: true,
      happenings: [{ kind: "edit", changes }],
    },
  };
}

export type WorkChange = {
  status?: FollowUpStatus;
  nextActionAt?: number | null;
  wonCents?: number | null;
  lostReason?: string;
};

/** The API's change of status, amount, reason and next action, as the steps that staff would take. */
export function workPlans({
  status,
  nextActionAt,
  ...outcome
}: WorkChange): ((lead: StoredLead) => Planned)[] {
  const circumstances = { now: Date.now() };
  function move(lead: StoredLead): Planned {
    const to = status ?? lead.status;
    if (typeof outcome.wonCents === "number" && to !== "won")
      return invalidInput({ wonCents: "Only a lead that is won has an amount" });
    if (outcome.lostReason && to !== "lost")
      return invalidInput({ lostReason: "Only a lead that is lost has a reason" });
    return to === "held"
      ? nothingToDo
      : stepPlan(lead, { intent: "status", status: to, ...outcome }, circumstances);
  }
  const schedule = (lead: StoredLead): Planned =>
    nextActionAt === undefined
      ? nothingToDo
      : stepPlan(lead, { intent: "nextAction", at: nextActionAt }, circumstances);
  return [move, schedule];
}
