import { eq } from "drizzle-orm";
import type { StaffDesk } from "#app/context.ts";
import { callsDueShown } from "#domain/staff/desk.ts";
import { readOverview } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import {
  addNote,
  deleteHeld,
  deleteLead,
  markCallMade,
  releaseLead,
  setStatus,
} from "#worker/db/follow-up.ts";
import { callsDue, listLeads, openLead } from "#worker/db/inbox.ts";
import { dismissDelivery, isUndelivered, restartDeliveries } from "#worker/db/outbox.ts";
import { deliveries } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaySoon } from "#worker/relay/wake.ts";
import { readWebhook } from "#worker/relay/webhook-settings.ts";
import { readSettings } from "#worker/settings.ts";

const pageSize = 50;

function settingProblems(env: Env): string[] {
  const { problems, notify } = readSettings(env);
  if (!notify || env.EMAIL) return problems;
  return [
    ...problems,
    "NOTIFY_EMAIL is set, but no e-mail can be sent until the site is deployed again.",
  ];
}

/** Call it only for a request that `staffDenial` has passed. */
export function staffDesk(invocation: Invocation): StaffDesk {
  const db = database(invocation.env);

  async function thenRelay(change: PromiseLike<unknown>): Promise<void> {
    await change;
    wakeRelaySoon(invocation);
  }

  return {
    overview: async () => ({
      ...(await readOverview(db)),
      settingProblems: settingProblems(invocation.env),
    }),
    listLeads: (query) => listLeads(db, query, pageSize),
    callsDue: () => callsDue(db, callsDueShown + 1),
    openLead: (reference) => openLead(db, reference),
    setStatus: (reference, status) => setStatus(db, reference, status),
    markCallMade: (reference) => markCallMade(db, reference),
    addNote: (reference, text) => addNote(db, reference, text),
    release: (reference) => thenRelay(releaseLead(db, reference)),
    deleteLead: (reference) => deleteLead(db, reference),
    deleteHeld: (references) => deleteHeld(db, references),
    replay: (id) => thenRelay(restartDeliveries(db, eq(deliveries.id, id), Date.now())),
    replayUndelivered: () => thenRelay(restartDeliveries(db, isUndelivered, Date.now())),
    dismiss: (id) => dismissDelivery(db, id),
    webhook: () => readWebhook(invocation),
  };
}
