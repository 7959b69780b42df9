import type { SpecialistDesk, WriteDesk } from "#app/context.ts";
import { keyIn, keysOf } from "#app/lib/objects.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import { editPlan, stepPlan, undoPlan, workPlanner } from "#domain/changes/by-staff.ts";
import { together, type Planner } from "#domain/changes/plan.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { onlyGiven } from "#domain/input/staff-rules.ts";
import { answersOf, editProblems, likelyType, readEdit, withEdit } from "#domain/lead/edit.ts";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { assignable, takerOf } from "#domain/staff/desk.ts";
import { readStep, workRules } from "#domain/staff/step-form.ts";
import { day } from "#domain/time/durations.ts";
import { database } from "#worker/db/database.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import { findLead } from "#worker/db/leads/columns.ts";
import { deleteLeads } from "#worker/db/leads/delete.ts";
import { isAtVersion } from "#worker/db/leads/filters.ts";
import { storeLead } from "#worker/db/leads/store.ts";
import { latestAction } from "#worker/db/leads/timeline.ts";
import { listColleagues } from "#worker/db/team/people.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { blankLead, rowWithoutSender } from "#worker/leads/lead-row.ts";
import { done, doneToLead, noSuchLead } from "#worker/staff/results.ts";

const longestWait = 7 * day;

const changedFirst = failure(
  409,
  "This lead or its quote has just changed, so it was not deleted. Look at it again.",
);

type LeadWork = WriteDesk & Pick<SpecialistDesk, "act" | "deleteLead">;

/** All that staff and programs do to one lead. */
export function leadWork(invocation: Invocation, actor: Actor): LeadWork {
  const db = database(invocation.env);
  const by = actor.name;

  async function plannerOf(reference: string, fields: Record<string, unknown>): Promise<Planner> {
    if (fields.intent === "undo") {
      const latest = await latestAction(db, reference);
      return (lead) => undoPlan(lead, latest, fields.of);
    }
    // An action may have waited in its tab, and "tomorrow" is the day after the tap.
    const tappedAt = Date.now() - Math.min(Math.max(Number(fields.waited) || 0, 0), longestWait);
    const read = readStep(
      fields,
      assignable(actor, fields.to ? await listColleagues(db) : []),
      tappedAt,
      (await freshEdition(invocation)).business.hours,
    );
    // The planner gives the refusal, since a retry succeeds even if its form is no longer valid.
    if (!read.ok) return () => read;
    const shownWork = typeof fields.shown === "string" ? fields.shown : undefined;
    return (lead, now) =>
      stepPlan(lead, now, read.step, { now: tappedAt, shownWork, taker: takerOf(actor) });
  }

  return {
    async act(reference, fields) {
      const intent = String(fields.intent);
      // Without an id, a hold or a release leaves the step before it as the one to undo.
      const actionId =
        intent === "hold" || intent === "release"
          ? undefined
          : String(fields.actionId || crypto.randomUUID()).slice(0, 40);
      const planner = await plannerOf(reference, fields);
      const made = await changeLeads(invocation, reference, planner, { by, actionId });
      return doneToLead(actor, intent, made);
    },

    async changeLead(reference, input, shownAnswers) {
      const { data: work, error } = onlyGiven(workRules, input).safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const { catalogue } = await freshEdition(invocation);
      const read = readEdit(
        catalogue,
        Object.fromEntries(Object.entries(input).filter(([name]) => !keyIn(workRules, name))),
      );
      if (!read.ok) return read;
      const planner = together(
        (lead) => editPlan(lead, catalogue, read.edit, shownAnswers),
        workPlanner(work),
      );
      const made = await changeLeads(invocation, reference, planner, { by });
      return doneToLead(actor, "edit", made);
    },

    async addLead(input) {
      const { catalogue } = await freshEdition(invocation);
      const read = readEdit(catalogue, input);
      if (!read.ok) return read;
      const { edit } = read;
      const blank = blankLead(by, Date.now());
      const lead = withEdit(catalogue, blank, { formType: likelyType(edit), ...edit });
      const problems = editProblems(blank, lead, edit);
      if (keysOf(problems).length > 0) return invalidInput(problems);
      const row = await rowWithoutSender(lead, answersOf(catalogue, lead));
      const { reference } = await storeLead(invocation, row);
      return { ...done(actor, "add", Number(reference === row.reference)), reference };
    },

    async deleteLead(reference, shownQuote) {
      const lead = await findLead(db, reference);
      if (!lead) return noSuchLead;
      if (lead.status !== "held" && !may(actor, "owner")) return notAllowed.owner;
      // A buyer who has just accepted has been told that their order is placed.
      if (shownQuote !== undefined && shownQuote !== shownQuoteOf(lead.latestQuote))
        return changedFirst;
      const changed = await deleteLeads(invocation, isAtVersion(reference, lead.version), {
        by,
        text: `Deleted the lead ${reference}`,
      });
      if (changed > 0) return done(actor, "delete", changed);
      return (await findLead(db, reference)) ? changedFirst : noSuchLead;
    },
  };
}
