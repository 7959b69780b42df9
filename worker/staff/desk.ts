import type { Changed, StaffDesk } from "#app/context.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { paragraphs } from "#domain/input/rules.ts";
import type { Actor } from "#domain/staff/access.ts";
import { callsDueShown } from "#domain/staff/desk.ts";
import { readOverview } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import { addNote, deleteHeld, deleteLead } from "#worker/db/follow-up.ts";
import { callsDue, eachMatching, listLeads, openLead } from "#worker/db/inbox.ts";
import type { Queued } from "#worker/db/outbox.ts";
import { dismissDelivery, replayDelivery, replayUndelivered } from "#worker/db/replay.ts";
import type { LeadRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { applyPlan, markCallMade, release, setStatus, type Plan } from "#worker/leads/changes.ts";
import { addressed, deletedEvent } from "#worker/leads/events.ts";
import { log } from "#worker/log.ts";
import { healthOf } from "#worker/relay/health.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
import {
  addDestination,
  bodySent,
  changeDestination,
  listDestinations,
  removeDestination,
  replaceSigningSecret,
  testDestination,
  turnWebhookOff,
} from "./destinations.ts";
import { identify } from "./session.ts";

const pageSize = 50;

function settingProblems(env: Env): string[] {
  const { problems, notify } = readSettings(env);
  if (!notify || env.EMAIL) return problems;
  return [
    ...problems,
    "NOTIFY_EMAIL is set, but no e-mail can be sent until the site is deployed again.",
  ];
}

const noSuchLead = failure(404, "No lead has this reference. It may have been deleted.");

export function staffDesk(invocation: Invocation, actor: Actor): StaffDesk {
  const { env } = invocation;
  const db = database(env);

  function done(action: string, changed: number): Result<{ changed: number }> {
    log("desk_action", { action, changed, by: actor.name });
    return { ok: true, changed };
  }

  async function change(
    action: string,
    reference: string,
    plan: (lead: LeadRow) => Plan | null,
  ): Changed {
    const made = await applyPlan(invocation, reference, plan);
    return made ? done(action, Number(made.changed)) : noSuchLead;
  }

  function replayed(queued: Queued): Result<{ changed: number }> {
    wakeRelaysSoon(invocation, queued);
    return done("replay", queued.length);
  }

  return {
    async overview() {
      const { standings, ...overview } = await readOverview(db);
      const destinations = standings.map((each) => ({
        id: each.id,
        name: each.name,
        kind: each.kind,
        health: healthOf(env, each),
      }));
      return { ...overview, destinations, settingProblems: settingProblems(env) };
    },
    listLeads: (query) => listLeads(db, query, pageSize),
    // Imported here, so that no other request loads the CSV library.
    exportLeads: async (query) => (await import("./export.ts")).csvStream(eachMatching(db, query)),
    callsDue: () => callsDue(db, callsDueShown + 1),
    async openLead(reference) {
      const file = await openLead(db, reference);
      return file ? { ok: true, file } : noSuchLead;
    },
    setStatus: (reference, status) =>
      change("status", reference, (lead) => setStatus(lead, status)),
    markCallMade: (reference) => change("call_made", reference, markCallMade),
    release: (reference) => change("release", reference, release),
    async addNote(reference, input) {
      const { data: text, error } = paragraphs("Write a note first").safeParse(input);
      if (!text) return failure(400, `${error?.issues[0]?.message}.`);
      return (await addNote(db, reference, text)) ? done("note", 1) : noSuchLead;
    },
    async deleteLead(reference) {
      const { changed, queued } = await deleteLead(
        db,
        reference,
        addressed(env, deletedEvent(reference)),
      );
      wakeRelaysSoon(invocation, queued);
      return done("delete", changed);
    },
    deleteHeld: async (references) => done("delete", await deleteHeld(db, references)),
    replay: async (id) => replayed(await replayDelivery(db, id)),
    replayUndelivered: async () => replayed(await replayUndelivered(db)),
    dismiss: async (id) => done("dismiss", await dismissDelivery(db, id)),
    destinations: () => listDestinations(invocation),
    addDestination: (input) => addDestination(invocation, input),
    changeDestination: (id, input) => changeDestination(invocation, id, input),
    removeDestination: (id) => removeDestination(invocation, id),
    turnWebhookOff: () => turnWebhookOff(invocation),
    replaceSigningSecret: (id) => replaceSigningSecret(invocation, id),
    sendTest: (id, sample) => testDestination(invocation, id, sample),
    bodyOf: (deliveryId) => bodySent(invocation, deliveryId),
  };
}

/** The one door for staff. */
export async function openDesk(invocation: Invocation): Promise<Result<{ desk: StaffDesk }>> {
  const identified = await identify(invocation);
  return identified.ok ? { ok: true, desk: staffDesk(invocation, identified.actor) } : identified;
}
