import type { Result } from "#app/lib/result.ts";
import { contactsIn } from "#domain/lead/contacts.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { Acceptance, QuoteRecord } from "#domain/quotes/quote.ts";
import type { StoredLead } from "#domain/staff/desk.ts";
import type { Activity, Undo } from "#domain/staff/timeline.ts";
import { isClosed, type Work } from "#domain/staff/work.ts";
import { updatedEvent, type PlannedEvent } from "./events.ts";

/** One change to a lead. All of it is written, or none. */
export type Plan = {
  set?: Partial<Omit<StoredLead, "work" | "version">>;
  work?: Partial<Work>;
  /** For the timeline. */
  activities?: Activity[];
  /** Whether `lead.updated` is sent, ahead of any other events. */
  isUpdate?: boolean;
  /** A destination that asks for this event has no need of `lead.updated` too. */
  updateUnless?: PlannedEvent["unless"];
  events?: PlannedEvent[];
  undo?: Undo;
  /** A quote only ever changes with its lead. */
  quote?: { acceptance?: Acceptance; issuing?: Pick<QuoteRecord, "token" | "document" | "draft"> };
};

/** A plan, a refusal, or `null` if the lead is already as asked. */
export type Planned = Result<Plan> | null;

/** It must be pure, since it runs again if someone else changes the lead first. */
export type Planner = (lead: StoredLead, now: number) => Planned;

/** The lead as the plan would leave it, but for its version. */
export function applied(lead: StoredLead, { set, work }: Plan): StoredLead {
  return { ...lead, ...set, work: { ...lead.work, ...work } };
}

function merged(first: Plan, second: Plan): Plan {
  return {
    ...first,
    set: { ...first.set, ...second.set },
    work: { ...first.work, ...second.work },
    isUpdate: first.isUpdate || second.isUpdate,
    updateUnless: null,
    events: [...(first.events ?? []), ...(second.events ?? [])],
    activities: [...(first.activities ?? []), ...(second.activities ?? [])],
  };
}

/** One change made of several, each planned on the lead as the last left it. Any refusal stops them all. */
export function together(...planners: Planner[]): Planner {
  return (lead, now) => {
    let whole: Plan | undefined;
    for (const planner of planners) {
      const plan = planner(applied(lead, whole ?? {}), now);
      if (plan?.ok === false) return plan;
      if (plan) whole = whole ? merged(whole, plan) : plan;
    }
    return whole ? { ...whole, ok: true } : null;
  };
}

/** An open lead cannot belong to someone who has left the team. */
function withoutLeaver(plan: Plan, lead: StoredLead, leavers: string[]): Plan {
  const { assignee, status } = applied(lead, plan).work;
  if (!assignee || !leavers.includes(assignee.id) || isClosed(status)) return plan;
  return merged(plan, {
    work: { assignee: null },
    activities: [{ kind: "assignment", to: null }],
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
function eventsOf(plan: Plan, before: StoredLead, now: number): PlannedEvent[] {
  const after = applied(before, plan);
  const isHeld = after.work.status === "held";
  const isForThoseTold = isHeld || before.work.status === "held";
  const updated = plan.isUpdate
    ? [{ ...updatedEvent(after, now), unless: plan.updateUnless ?? null, isForThoseTold }]
    : [];
  return isHeld ? updated : [...updated, ...(plan.events ?? [])];
}

/** Adds the rules that hold for every change. `leavers` are the ids of those who have left the team. */
export function completed(asked: Plan, lead: StoredLead, leavers: string[], now: number): Plan {
  const plan = withoutLeaver(asked, lead, leavers);
  const data = plan.set?.data;
  const set = {
    ...plan.set,
    ...(plan.activities?.length && { updatedAt: now }),
    ...(data && isCancelledNumberGone(lead, data) && { cancelledCallPhone: null }),
  };
  return { ...plan, set, events: eventsOf({ ...plan, set }, lead, now) };
}
