import type { OwnerDesk, SpecialistDesk, StaffDesk, WriteDesk } from "#app/context.ts";
import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { assignable } from "#domain/staff/desk.ts";
import { isFiltered } from "#domain/staff/lead-query.ts";
import { timelineCursor, timelinePageSizes } from "#domain/staff/timeline.ts";
import { database } from "#worker/db/database.ts";
import { deleteLeads } from "#worker/db/delete-leads.ts";
import { eachMatching, listLeads } from "#worker/db/inbox.ts";
import { openLead } from "#worker/db/lead-file.ts";
import { isMadeUp } from "#worker/db/lead-keys.ts";
import type { Queued } from "#worker/db/outbox.ts";
import { readOverview, readPulse } from "#worker/db/overview.ts";
import { listColleagues } from "#worker/db/people.ts";
import { dismissDelivery, replayDelivery, replayUndelivered } from "#worker/db/replay.ts";
import { readReportRows } from "#worker/db/report.ts";
import { insertSamples } from "#worker/db/samples.ts";
import { countedInLog, writeLog } from "#worker/db/staff-log.ts";
import { readToday } from "#worker/db/today.ts";
import { freshEdition } from "#worker/edition/fresh-edition.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
import { bulkWork } from "./bulk.ts";
import { withHealth } from "./destination-list.ts";
import { destinationsDesk } from "./destinations.ts";
import { editionsDesk } from "./editions.ts";
import { identify } from "./identify.ts";
import { leadWork } from "./leads.ts";
import { personDesk } from "./person.ts";
import { prepareSearch } from "./prepare-search.ts";
import { quotesDesk } from "./quotes.ts";
import { summarize } from "./report-sums.ts";
import { done, noSuchLead } from "./results.ts";
import { sampleLeads } from "./samples.ts";
import { teamDesk } from "./team.ts";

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
      const isOffered = site.localMode && !overview.mark;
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
        const { csvFile } = await import("./export.ts");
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
        const { changed } = await deleteLeads(db, isMadeUp, {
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
