import { failure } from "#app/lib/result.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import type { BulkDesk } from "#domain/staff/bulk.ts";
import { assignable } from "#domain/staff/desk.ts";
import { readStep } from "#domain/staff/step-form.ts";
import { database } from "#worker/db/database.ts";
import { deleteLeads } from "#worker/db/delete-leads.ts";
import type { StoredLead } from "#worker/db/desk-lead.ts";
import { listLeads, selectedIds } from "#worker/db/inbox.ts";
import { isPicked, isStillAmong } from "#worker/db/lead-filters.ts";
import { listColleagues } from "#worker/db/people.ts";
import { countedInLog } from "#worker/db/staff-log.ts";
import type { Invocation } from "#worker/invocation.ts";
import { applyToEach, type Plan } from "#worker/leads/changes.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { done } from "./changer.ts";
import { stepPlan } from "./lead-plans.ts";
import { prepareSearch } from "./prepare-search.ts";

const previewed = 50;
const deletedPerBatch = 20_000;
const changedPerBatch = 25;
const changedPerRequest = 500;

function inBatches(ids: number[], size: number): number[][] {
  return [...Map.groupBy(ids, (_, index) => Math.floor(index / size)).values()];
}

/** Changes to many leads at once. */
export function bulkWork(invocation: Invocation, actor: Actor): BulkDesk {
  const db = database(invocation.env);

  return {
    async review(query, ticked) {
      const ready = await prepareSearch(db, query);
      if (!ready.ok) return ready;
      const selection = { query: { ...query, cursor: "" }, ticked, asOf: Date.now() };
      const [ids, { leads }] = await Promise.all([
        selectedIds(db, selection),
        listLeads(db, selection.query, previewed, isPicked(selection)),
      ]);
      return { ok: true, count: ids.length, asOf: selection.asOf, leads };
    },

    async changeMany(selection, fields, before) {
      const now = Date.now();
      const read = readStep(fields, assignable(actor, await listColleagues(db)), now);
      if (!read.ok) return read;
      const ids = (await selectedIds(db, selection)).filter((id) => id < before);
      const taken = ids.slice(0, changedPerRequest);
      function plan(lead: StoredLead): Plan | null {
        const planned = read.ok ? stepPlan(lead, read.step, { now }) : read;
        return planned.ok ? planned.plan : null;
      }
      let changed = 0;
      for (const batch of inBatches(taken, changedPerBatch)) {
        const made = await applyToEach(
          invocation,
          isStillAmong(batch, selection.asOf),
          plan,
          actor.name,
        );
        changed += made.filter((each) => each.changed).length;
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
      const ids = await selectedIds(db, selection);
      if (!(ids.length <= confirmed))
        return failure(
          409,
          "More leads match than you confirmed, so nothing was deleted. Check the new count.",
        );
      const text = countedInLog(
        selection.query.sameEmailAs ? "For one person, erased" : "Deleted",
        isHeld ? "held lead" : "lead",
      );
      let total = 0;
      for (const batch of inBatches(ids, deletedPerBatch)) {
        const { changed, queued } = await deleteLeads(db, isStillAmong(batch, selection.asOf), {
          by: actor.name,
          text,
        });
        wakeRelaysSoon(invocation, queued);
        total += changed;
      }
      return done(actor, "delete_many", total);
    },
  };
}
