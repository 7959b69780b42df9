import type { SpecialistDesk, WriteDesk } from "#app/context.ts";
import { keyIn, keysOf } from "#app/lib/objects.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { onlyGiven } from "#domain/input/staff-rules.ts";
import { answersOf, editProblems, likelyType, readEdit, withEdit } from "#domain/lead/edit.ts";
import { markOfQuote } from "#domain/quotes/quote.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { assignable, takerOf } from "#domain/staff/desk.ts";
import { readStep, workRules } from "#domain/staff/step-form.ts";
import { day } from "#domain/time/durations.ts";
import { database } from "#worker/db/database.ts";
import { deleteLeads } from "#worker/db/delete-leads.ts";
import { findLead, type StoredLead } from "#worker/db/desk-lead.ts";
import { isAtVersion } from "#worker/db/lead-filters.ts";
import { listColleagues } from "#worker/db/people.ts";
import { storeLead } from "#worker/db/store-lead.ts";
import { hasAction, latestAction } from "#worker/db/timeline.ts";
import { freshEdition } from "#worker/edition/fresh-edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { together, type Planned } from "#worker/leads/changes.ts";
import { withEmailFlag, createdEvent } from "#worker/leads/events.ts";
import { blankLead, rowWithoutSender } from "#worker/leads/lead-row.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { changerFor, done, replyToRetry, noSuchLead } from "./changer.ts";
import { editPlan, stepPlan, undoPlan, workPlans } from "./lead-plans.ts";

const longestWait = 7 * day;

const changedFirst = failure(
  409,
  "This lead or its quote has just changed, so it was not deleted. Look at it again.",
);

type LeadWork = WriteDesk & Pick<SpecialistDesk, "act" | "deleteLead">;

/** All that staff and programs do to one lead. */
export function leadWork(invocation: Invocation, actor: Actor): LeadWork {
  const { env } = invocation;
  const db = database(env);
  const by = actor.name;

  const change = changerFor(invocation, actor);

  return {
    async act(reference, fields) {
      const actionId = String(fields.actionId ?? crypto.randomUUID()).slice(0, 40);
      if (await hasAction(db, reference, actionId)) return replyToRetry(change, reference);
      if (fields.intent === "undo") {
        const latest = await latestAction(db, reference);
        return change("undo", reference, (lead) => undoPlan(lead, latest, fields.of, actionId));
      }

      // An action may have waited in its tab, and "tomorrow" is the day after the tap.
      const now = Date.now() - Math.min(Math.max(Number(fields.waited) || 0, 0), longestWait);
      const read = readStep(
        fields,
        assignable(actor, fields.to ? await listColleagues(db) : []),
        now,
        (await freshEdition(invocation)).business.hours,
      );
      if (!read.ok) return read;
      const shown = typeof fields.shown === "string" ? fields.shown : undefined;
      return change(read.step.intent, reference, (lead) =>
        stepPlan(lead, read.step, { now, shown, taker: takerOf(actor) }, actionId),
      );
    },

    async changeLead(reference, input, shown) {
      const { data: work, error } = onlyGiven(workRules, input).safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const { catalogue } = await freshEdition(invocation);
      const read = readEdit(
        catalogue,
        Object.fromEntries(Object.entries(input).filter(([name]) => !keyIn(workRules, name))),
      );
      if (!read.ok) return read;
      const edit = (lead: StoredLead): Planned => editPlan(catalogue, lead, read.edit, shown);
      return change("edit", reference, (lead) => together(lead, [edit, ...workPlans(work)]));
    },

    async addLead(input) {
      const { catalogue } = await freshEdition(invocation);
      const read = readEdit(catalogue, input);
      if (!read.ok) return read;
      const { edit } = read;
      const blank = blankLead(by, Date.now());
      const lead = withEdit(catalogue, blank, {
        formType: likelyType(edit),
        ...edit,
      });
      const problems = editProblems(blank, lead, edit);
      if (keysOf(problems).length > 0) return invalidInput(problems);
      const row = await rowWithoutSender(catalogue, lead, answersOf(catalogue, lead));
      const { reference, queued } = await storeLead(
        db,
        row,
        withEmailFlag(env, createdEvent(row.data, row.createdAt)),
      );
      wakeRelaysSoon(invocation, queued);
      return { ...done(actor, "add", Number(reference === row.reference)), reference };
    },

    async deleteLead(reference, shown) {
      const lead = await findLead(db, reference);
      if (!lead) return noSuchLead;
      if (lead.status !== "held" && !may(actor, "owner")) return notAllowed.owner;
      // A buyer who has just accepted has been told that their order is placed.
      if (shown !== undefined && shown !== markOfQuote(lead.latestQuote)) return changedFirst;
      const { changed, queued } = await deleteLeads(db, isAtVersion(reference, lead.version), {
        by,
        text: `Deleted the lead ${reference}`,
      });
      wakeRelaysSoon(invocation, queued);
      if (changed > 0) return done(actor, "delete", changed);
      return (await findLead(db, reference)) ? changedFirst : noSuchLead;
    },
  };
}
