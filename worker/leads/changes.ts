import type { Result } from "#app/lib/result.ts";
import { contactsIn } from "#domain/lead/contacts.ts";
import type { Lead } from "#domain/lead/record.ts";
import { theVisitor } from "#domain/staff/timeline.ts";
import { isClosed } from "#domain/staff/work.ts";
import { changeLeads, type ChangeMade, type LeadChange } from "#worker/db/change-lead.ts";
import { database } from "#worker/db/database.ts";
import { deskLead, type StoredLead } from "#worker/db/desk-lead.ts";
import { hasReference, type LeadChoice } from "#worker/db/lead-filters.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { withEmailFlag, updatedEvent, type PlannedEvent } from "./events.ts";

export type Plan = Partial<Pick<LeadChange, "happenings" | "action" | "quote">> &
  Pick<LeadChange, "set"> & {
    /** Whether `lead.updated` is sent, ahead of any other events. */
    isUpdate?: boolean;
    /** A destination that asks for this event has no need of `lead.updated` too. */
    updateUnless?: PlannedEvent["unless"];
    events?: PlannedEvent[];
  };

/** What is asked of one lead: a plan, `null` if it is already so, or a refusal. */
export type Planned = Result<{ plan: Plan | null }>;

export const nothingToDo: Planned = { ok: true, plan: null };

/** More leads than this would make one batch too large. */
export const changedPerBatch = 25;

function merged(first: Plan, second: Plan): Plan {
  return {
    ...first,
    set: { ...first.set, ...second.set },
    isUpdate: first.isUpdate || second.isUpdate,
    updateUnless: null,
    events: [...(first.events ?? []), ...(second.events ?? [])],
    happenings: [...(first.happenings ?? []), ...(second.happenings ?? [])],
  };
}

/** One change made of several, each planned on the lead as the last left it. Any refusal stops them all. */
export function together(lead: StoredLead, planners: ((lead: StoredLead) => Planned)[]): Planned {
  let whole: Plan | null = null;
  for (const planner of planners) {
    const planned = planner({ ...lead, ...whole?.set });
    if (!planned.ok) return planned;
    if (planned.plan) whole = whole ? merged(whole, planned.plan) : planned.plan;
  }
  return { ok: true, plan: whole };
}

/** An open lead cannot belong to someone who has left the team. */
function withoutLeaver(plan: Plan, lead: StoredLead, leavers: string[]): Plan {
  const { assigneeId, status } = { ...lead, ...plan.set };
  if (!assigneeId || !leavers.includes(assigneeId) || isClosed(status)) return plan;
  return merged(plan, {
    set: { assigneeId: null, assigneeName: null },
    happenings: [{ kind: "assignment", to: null }],
    isUpdate: true,
  });
}

/** Whether the number of a cancelled call was among the answers, and has now been corrected. */
function isCancelledNumberGone({ cancelledCallPhone, data }: StoredLead, after: Lead): boolean {
  const hasIt = (lead: Lead): boolean =>
    contactsIn(lead).some(({ text }) => text === cancelledCallPhone);
  return cancelledCallPhone !== null && hasIt(data) && !hasIt(after);
}

/** Of a held lead, only destinations that knew of it are told, and only that it has changed. */
function eventsOf(plan: Plan, before: StoredLead, after: StoredLead): PlannedEvent[] {
  const isForThoseTold = before.status === "held" || after.status === "held";
  const updated = plan.isUpdate
    ? [{ ...updatedEvent(deskLead(after)), unless: plan.updateUnless ?? null, isForThoseTold }]
    : [];
  return after.status === "held" ? updated : [...updated, ...(plan.events ?? [])];
}

/** Makes the change that `plan` gives to each lead, with its timeline entries and its events. */
export function changeEach(
  env: Env,
  which: LeadChoice,
  plan: (lead: StoredLead) => Plan | null,
  by: string,
): Promise<ChangeMade[]> {
  return changeLeads(database(env), which, (lead, leavers) => {
    const asked = plan(lead);
    if (!asked) return null;
    const planned = withoutLeaver(asked, lead, leavers);
    const { happenings = [], action, quote } = planned;
    const { data } = planned.set;
    const set = {
      ...planned.set,
      ...(happenings.length > 0 && { updatedAt: Date.now() }),
      ...(data && isCancelledNumberGone(lead, data) && { cancelledCallPhone: null }),
    };
    const events = eventsOf(planned, lead, { ...lead, ...set });
    return {
      set,
      by,
      action,
      quote,
      happenings,
      events: events.map((event) => withEmailFlag(env, event)),
    };
  });
}

/** As `changeEach`, and wakes the relay. */
export async function applyToEach(
  invocation: Invocation,
  which: LeadChoice,
  plan: (lead: StoredLead) => Plan | null,
  by: string,
): Promise<ChangeMade[]> {
  const made = await changeEach(invocation.env, which, plan, by);
  wakeRelaysSoon(
    invocation,
    made.flatMap(({ queued }) => queued),
  );
  return made;
}

/** Gives the planner's refusal, or what was done. Gives `undefined` if there is no such lead. */
export async function applyPlan(
  invocation: Invocation,
  reference: string,
  planner: (lead: StoredLead) => Planned,
  by: string = theVisitor,
): Promise<Result<ChangeMade & { plan: Plan | null }> | undefined> {
  let planned = nothingToDo;
  function plan(lead: StoredLead): Plan | null {
    planned = planner(lead);
    return planned.ok ? planned.plan : null;
  }
  const [made] = await applyToEach(invocation, hasReference(reference), plan, by);
  return made && (planned.ok ? { ...planned, ...made } : planned);
}
