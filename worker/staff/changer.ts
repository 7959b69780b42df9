import type { ChangedLead } from "#app/context.ts";
import { failure } from "#app/lib/result.ts";
import type { Actor } from "#domain/staff/access.ts";
import { deskLead, type StoredLead } from "#worker/db/desk-lead.ts";
import type { Invocation } from "#worker/invocation.ts";
import { applyPlan, nothingToDo, type Planned } from "#worker/leads/changes.ts";
import { log } from "#worker/log.ts";

export const noSuchLead = failure(404, "No lead has this reference. It may have been deleted.");

/** Logs an action, and gives its result. */
export function done(actor: Actor, action: string, changed: number): { ok: true; changed: number } {
  log("desk_action", { action, changed, by: actor.id });
  return { ok: true, changed };
}

export type Changer = (
  action: string,
  reference: string,
  planner: (lead: StoredLead) => Planned,
) => ChangedLead;

/** Makes one lead's change in this actor's name, or gives the planner's refusal. */
export function changerFor(invocation: Invocation, actor: Actor): Changer {
  return async (action, reference, planner) => {
    const made = (await applyPlan(invocation, reference, planner, actor.name)) ?? noSuchLead;
    if (!made.ok) return made;
    return {
      ...done(actor, action, Number(made.changed)),
      lead: deskLead(made.lead),
      happenings: made.plan?.happenings ?? [],
    };
  };
}

/** A page sends an action again when its reply was lost. It is answered as the first one was. */
export async function replyToRetry(change: Changer, reference: string): ChangedLead {
  const same = await change("repeat", reference, () => nothingToDo);
  return same.ok ? { ...same, changed: 1 } : same;
}
