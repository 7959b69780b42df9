import type { LeadResult } from "#app/context.ts";
import { pick } from "#app/lib/objects.ts";
import { failure } from "#app/lib/result.ts";
import type { Actor } from "#domain/staff/access.ts";
import type { ChangeResult } from "#worker/db/leads/change.ts";
import { log } from "#worker/log.ts";

export const noSuchLead = failure(404, "No lead has this reference. It may have been deleted.");

/** Logs an action, and gives its result. */
export function done(actor: Actor, action: string, changed: number): { ok: true; changed: number } {
  log("desk_action", { action, changed, by: actor.id });
  return { ok: true, changed };
}

/** As `done`, for a change to one lead. The result may reach a browser, so it has only what staff may see. */
export function doneToLead(
  actor: Actor,
  action: string,
  [made = noSuchLead]: ChangeResult[],
): LeadResult {
  if (!made.ok) return made;
  return {
    ...done(actor, action, Number(made.changed)),
    lead: pick(made.lead, [
      "data",
      "work",
      "version",
      "heldReason",
      "isChangeDeclined",
      "updatedAt",
    ]),
    activities: made.activities,
  };
}
