import type { BulkDesk } from "#app/context.ts";
import { failure } from "#app/lib/result.ts";
import { stepPlan } from "#domain/changes/by-staff.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { assignable } from "#domain/staff/desk.ts";
import { readStep } from "#domain/staff/step-form.ts";
import { database, inBatches } from "#worker/db/database.ts";
import { listLeads, selectedLeads } from "#worker/db/desk/inbox.ts";
import { changedPerBatch, changeLeads } from "#worker/db/leads/change.ts";
import { deleteLeads } from "#worker/db/leads/delete.ts";
import { isPicked, isStillAmong } from "#worker/db/leads/filters.ts";
import { listColleagues } from "#worker/db/team/people.ts";
import { countedInLog } from "#worker/db/team/staff-log.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { done } from "#worker/staff/results.ts";
import { prepareSearch } from "./prepare-search.ts";

const previewed = 50;
// D1 runs one batch at a time, so a long one would keep a visitor's form waiting.
const deletedPerBatch = 1000;
const deletedPerRequest = 5000;
const changedPerRequest = 500;

/** Changes to many leads at once. */
export function bulkWork(invocation: Invocation, actor: Actor): BulkDesk {
  const db = database(invocation.env);

  return {
    async review(query, ticked) {
      const ready = await prepareSearch(db, query);
      if (!ready.ok) return ready;
      const selection = { query: { ...query, cursor: "" }, ticked, asOf: Date.now() };
      const [selected, { leads }] = await Promise.all([
        selectedLeads(db, selection),
        listLeads(db, selection.query, previewed, isPicked(selection)),
      ]);
      const wins = selected.filter(({ status }) => status === "won").length;
      return { ok: true, count: selected.length, wins, asOf: selection.asOf, leads };
    },

    async changeMany(selection, fields, before) {
      const read = readStep(
        fields,
        assignable(actor, await listColleagues(db)),
        Date.now(),
        (await freshEdition(invocation)).business.hours,
      );
      if (!read.ok) return read;
      const ids = (await selectedLeads(db, selection))
        .map(({ id }) => id)
        .filter((id) => id < before);
      const taken = ids.slice(0, changedPerRequest);
      let changed = 0;
      for (const batch of inBatches(taken, changedPerBatch)) {
        const made = await changeLeads(
          invocation,
          isStillAmong(batch, selection.asOf),
          (lead, now) => stepPlan(lead, now, read.step),
          { by: actor.name },
        );
        changed += made.filter((each) => each.ok && each.changed).length;
      }
      return {
        ...done(actor, "change_many", changed),
        left: ids.length - taken.length,
        before: taken.at(-1) ?? 0,
      };
    },

    async deleteMany(selection, confirmed) {
      const isHeld = selection.query.status === "held";
      if (!isHeld && !may(actor, "owner")) return notAllowed.owner;
      // The lead that a filter names goes last, since the others are found through it.
      const named = selection.query.sameEmailAs.toUpperCase();
      const ids = (await selectedLeads(db, selection))
        .toSorted((a, b) => Number(a.reference === named) - Number(b.reference === named))
        .map(({ id }) => id);
      if (!(ids.length <= confirmed))
        return failure(
          409,
          "More leads match than you confirmed, so none of them was deleted. Check the new count.",
        );
      const text = countedInLog("Deleted", isHeld ? "held lead" : "lead");
      const taken = ids.slice(0, deletedPerRequest);
      let total = 0;
      for (const batch of inBatches(taken, deletedPerBatch)) {
        total += await deleteLeads(invocation, isStillAmong(batch, selection.asOf), {
          by: actor.name,
          text,
        });
      }
      return { ...done(actor, "delete_many", total), left: ids.length - taken.length };
    },
  };
}
