import type { OwnerDesk, SpecialistDesk, StaffDesk, WriteDesk } from "#app/context.ts";
import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { assignable } from "#domain/staff/desk.ts";
import { isFiltered } from "#domain/staff/lead-query.ts";
import { timelineCursor, timelinePageSizes } from "#domain/staff/timeline.ts";
import { database } from "#worker/db/database.ts";
import type { Queued } from "#worker/db/delivery/outbox.ts";
import { dismissDelivery, replayDelivery, replayUndelivered } from "#worker/db/delivery/replay.ts";
import { eachMatching, listLeads } from "#worker/db/desk/inbox.ts";
import { openLead } from "#worker/db/desk/lead-file.ts";
import { readOverview, readPulse } from "#worker/db/desk/overview.ts";
import { readReportRows } from "#worker/db/desk/report.ts";
import { readToday } from "#worker/db/desk/today.ts";
import { deleteLeads } from "#worker/db/leads/delete.ts";
import { isMadeUp } from "#worker/db/leads/keys.ts";
import { insertSamples } from "#worker/db/leads/samples.ts";
import { listColleagues } from "#worker/db/team/people.ts";
import { countedInLog, writeLog } from "#worker/db/team/staff-log.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
import { identify } from "./access/identify.ts";
import { destinationsDesk } from "./destinations/destinations.ts";
import { withHealth } from "./destinations/list.ts";
import { editionsDesk } from "./editions.ts";
import { bulkWork } from "./leads/bulk.ts";
import { personDesk } from "./leads/person.ts";
import { prepareSearch } from "./leads/prepare-search.ts";
import { quotesDesk } from "./leads/quotes.ts";
import { summarize } from "./leads/report.ts";
import { sampleLeads } from "./leads/samples.ts";
import { leadWork } from "./leads/work.ts";
import { done, noSuchLead } from "./results.ts";
import { teamDesk } from "./team/team.ts";

const pageSize = 50;

function settingProblems(env: Env): string[] {
  const { problems, notify } = readSettings(env);
  if (!notify || env.EMAIL) return problems;
  return [
    ...problems,
    "NOTIFY_EMAIL is set, but no e-mail can be sent until the site is deployed again.",
  ];
}

/** Below the rank that they need, these methods only refuse. */
function needing<Methods extends Record<string, (...args: never[]) => Promise<Result>>>(
  needed: keyof typeof notAllowed,
  actor: Actor,
  methods: Methods,
): Methods {
  if (may(actor, needed)) return methods;
  const refuse = async (): Promise<Result> => notAllowed[needed];
  return Object.fromEntries(
    Object.keys(methods).map((name) => [name, refuse]),
  ) as unknown as Methods;
}

/** Each method is listed under the rank that it needs. */
export function staffDesk(invocation: Invocation, actor: Actor): StaffDesk {
  const { env } = invocation;
  const db = database(env);
  const by = actor.name;

  const { act, deleteLead, ...writing } = leadWork(invocation, actor);
  const { site } = readSettings(env);

  function replayed(queued: Queued): Result<{ changed: number }> {
    wakeRelaysSoon(invocation, queued);
    return done(actor, "replay", queued.length);
  }

  return {
    actor,
    async overview() {
      const readAt = Date.now();
      const { destinations: rows, hasSamples, ...overview } = await readOverview(db);
      const destinations = rows.map((each) => withHealth(env, each));
      const isOffered = site.localMode && !overview.version;
      return {
        ...overview,
        readAt,
        samples: hasSamples ? "present" : (isOffered && "offered") || null,
        actor,
        destinations,
        settingProblems: settingProblems(env),
      };
    },
    async listLeads(query) {
      const ready = await prepareSearch(db, query);
      return ready.ok ? { ok: true, ...(await listLeads(db, query, pageSize)) } : ready;
    },
    async openLead(reference, { cursor = "", size = timelinePageSizes.desk } = {}) {
      if (!timelineCursor.test(cursor))
        return invalidInput({ cursor: "Use a nextCursor as it was given" });
      const file = await openLead(db, reference, { cursor, size });
      if (!file) return noSuchLead;
      return { ok: true, file: may(actor, "owner") ? file : { ...file, deliveries: [] } };
    },

    ...needing<WriteDesk>("write", actor, writing),

    ...needing<SpecialistDesk>("specialist", actor, {
      act,
      deleteLead,
      ...bulkWork(invocation, actor),
      ...quotesDesk(invocation, actor),
      async today(isMine) {
        const { hours } = (await freshEdition(invocation)).business;
        return { ok: true, ...(await readToday(db, hours, isMine ? actor.id : undefined)) };
      },
      pulse: async (since) => ({ ok: true, ...(await readPulse(db, since)) }),
      async report(range) {
        const { received, won, ...rest } = await readReportRows(db, range);
        return { ok: true, report: { ...summarize(range, received, won), ...rest } };
      },
    }),

    ...needing<OwnerDesk>("owner", actor, {
      async exportLeads(query) {
        const ready = await prepareSearch(db, query);
        if (!ready.ok) return ready;
        // Imported here, so that no other request loads the CSV library.
        const { csvFile } = await import("./leads/export.ts");
        const file = await csvFile(eachMatching(db, query));
        if (!file.ok) return file;
        // The words of a search are left out, since they may be a visitor's name.
        const which = isFiltered(query) ? "the leads that a search or filter matched" : "all leads";
        await writeLog(db, { by, text: `Exported ${which}` });
        return file;
      },
      async addSamples() {
        if (!site.localMode) return failure(403, "Made-up leads can be added only in local mode.");
        const samples = await sampleLeads(
          (await freshEdition(invocation)).catalogue,
          assignable(actor, await listColleagues(db)),
        );
        return done(actor, "add_samples", await insertSamples(db, samples));
      },
      async removeSamples() {
        const changed = await deleteLeads(invocation, isMadeUp, {
          by,
          text: countedInLog("Removed", "made-up lead"),
        });
        return done(actor, "remove_samples", changed);
      },
      replay: async (id) => replayed(await replayDelivery(db, id, by)),
      replayUndelivered: async () => replayed(await replayUndelivered(db, by)),
      dismiss: async (id) => done(actor, "dismiss", await dismissDelivery(db, id, by)),
      ...destinationsDesk(invocation, actor),
      ...personDesk(invocation, actor),
      ...teamDesk(invocation, actor),
      ...editionsDesk(invocation, actor),
    }),
  };
}

/** The one door for staff. */
export async function openDesk(invocation: Invocation): Promise<Result<{ desk: StaffDesk }>> {
  const identified = await identify(invocation);
  return identified.ok ? { ok: true, desk: staffDesk(invocation, identified.actor) } : identified;
}
