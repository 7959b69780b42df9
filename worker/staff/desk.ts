import type { Changed, OwnerDesk, SpecialistDesk, StaffDesk, WriteDesk } from "#app/context.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { paragraphs } from "#domain/input/rules.ts";
import { may, notAllowed, type Actor } from "#domain/staff/access.ts";
import { callsDueShown } from "#domain/staff/desk.ts";
import { readOverview } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import { addNote, deleteHeld, deleteLead } from "#worker/db/follow-up.ts";
import { callsDue, eachMatching, listLeads } from "#worker/db/inbox.ts";
import { openLead } from "#worker/db/lead-file.ts";
import type { Queued } from "#worker/db/outbox.ts";
import { findPerson } from "#worker/db/people.ts";
import { dismissDelivery, replayDelivery, replayUndelivered } from "#worker/db/replay.ts";
import type { LeadRow } from "#worker/db/schema.ts";
import { writeLog } from "#worker/db/staff-log.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import {
  applyPlan,
  assign,
  markCallMade,
  release,
  setStatus,
  type Plan,
} from "#worker/leads/changes.ts";
import { addressed, deletedEvent } from "#worker/leads/events.ts";
import { log } from "#worker/log.ts";
import { healthOf } from "#worker/relay/health.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
import { destinationsDesk } from "./destinations.ts";
import { identify } from "./identify.ts";
import { noSuchPerson, teamDesk } from "./team.ts";

const pageSize = 50;

function settingProblems(env: Env): string[] {
  const { problems, notify } = readSettings(env);
  if (!notify || env.EMAIL) return problems;
  return [
    ...problems,
    "NOTIFY_EMAIL is set, but no e-mail can be sent until the site is deployed again.",
  ];
}

const assignedMeanwhile = failure(
  409,
  "A colleague assigned this lead first. Nothing was changed.",
);
const noSuchLead = failure(404, "No lead has this reference. It may have been deleted.");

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

  function done(action: string, changed: number): Result<{ changed: number }> {
    log("desk_action", { action, changed, by: actor.id });
    return { ok: true, changed };
  }

  async function change(
    action: string,
    reference: string,
    plan: (lead: LeadRow) => Plan | null,
  ): Changed {
    const made = await applyPlan(invocation, reference, plan, by);
    return made ? done(action, Number(made.changed)) : noSuchLead;
  }

  function replayed(queued: Queued): Result<{ changed: number }> {
    wakeRelaysSoon(invocation, queued);
    return done("replay", queued.length);
  }

  return {
    actor,
    async overview() {
      const { standings, ...overview } = await readOverview(db);
      const destinations = standings.map((each) => ({
        id: each.id,
        name: each.name,
        kind: each.kind,
        health: healthOf(env, each),
      }));
      return { ...overview, actor, destinations, settingProblems: settingProblems(env) };
    },
    listLeads: (query) => listLeads(db, query, pageSize),
    callsDue: () => callsDue(db, callsDueShown + 1),
    async openLead(reference) {
      const file = await openLead(db, reference);
      if (!file) return noSuchLead;
      return { ok: true, file: may(actor, "owner") ? file : { ...file, deliveries: [] } };
    },

    ...needing<WriteDesk>("write", actor, {
      setStatus: (reference, status) =>
        change("status", reference, (lead) => setStatus(lead, status)),
    }),

    ...needing<SpecialistDesk>("specialist", actor, {
      markCallMade: (reference) => change("call_made", reference, markCallMade),
      release: (reference) => change("release", reference, release),
      async addNote(reference, input) {
        const { data: text, error } = paragraphs("Write a note first").safeParse(input);
        if (!text) return failure(400, `${error?.issues[0]?.message}.`);
        return (await addNote(db, reference, { text, by })) ? done("note", 1) : noSuchLead;
      },
      async assign(reference, personId, shownId) {
        const to = personId ? await findPerson(db, personId) : null;
        if (to === undefined) return noSuchPerson;
        const made = await applyPlan(
          invocation,
          reference,
          (lead) => assign(lead, to, shownId),
          by,
        );
        if (!made) return noSuchLead;
        return made.lead.assigneeId === personId
          ? done("assign", Number(made.changed))
          : assignedMeanwhile;
      },
      deleteHeld: async (references) => done("delete", await deleteHeld(db, references, by)),
    }),

    ...needing<OwnerDesk>("owner", actor, {
      async exportLeads(query) {
        // The words of a search are left out, since they may be a visitor's name.
        const which = Object.values(query).some(Boolean)
          ? "the leads that a search or filter matched"
          : "all leads";
        await writeLog(db, { by, text: `Exported ${which}` });
        // Imported here, so that no other request loads the CSV library.
        const { csvStream } = await import("./export.ts");
        return { ok: true, csv: await csvStream(eachMatching(db, query)) };
      },
      async deleteLead(reference) {
        const { changed, queued } = await deleteLead(
          db,
          reference,
          addressed(env, deletedEvent(reference)),
          by,
        );
        wakeRelaysSoon(invocation, queued);
        return done("delete", changed);
      },
      replay: async (id) => replayed(await replayDelivery(db, id, by)),
      replayUndelivered: async () => replayed(await replayUndelivered(db, by)),
      dismiss: async (id) => done("dismiss", await dismissDelivery(db, id, by)),
      ...destinationsDesk(invocation, actor),
      ...teamDesk(invocation, actor),
    }),
  };
}

/** The one door for staff. */
export async function openDesk(invocation: Invocation): Promise<Result<{ desk: StaffDesk }>> {
  const identified = await identify(invocation);
  return identified.ok ? { ok: true, desk: staffDesk(invocation, identified.actor) } : identified;
}
