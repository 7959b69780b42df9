import { staffEmailId } from "#domain/delivery/destination.ts";
import { formatCount } from "#domain/staff/desk.ts";
import { database } from "#worker/db/database.ts";
import { countWaiting } from "#worker/db/delivery/backlog.ts";
import { findDestination } from "#worker/db/delivery/destinations.ts";
import { queueNotice } from "#worker/db/delivery/outbox.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
import { originFor } from "./messages/wording.ts";

/** Silent on a day when nothing is waiting. */
export async function queueDigest(env: Env): Promise<void> {
  const db = database(env);
  const email = await findDestination(db, staffEmailId);
  if (!email || !readSettings(env).isEmailOn) return;
  const { held, stuck } = await countWaiting(db);
  if (held + stuck === 0) return;
  const inbox = `${originFor(env, email)}/staff/leads`;
  const text = [
    `Held leads, to release or delete: ${formatCount(held)}\n${inbox}?status=held`,
    `Deliveries that have not reached a webhook after an hour: ${formatCount(stuck)}\n${inbox}?delivery=undelivered`,
  ].join("\n\n");
  await queueNotice(db, {
    id: `digest_${new Date().toISOString().slice(0, 10)}`,
    at: Date.now(),
    subject: "Leads are waiting for you",
    text,
  });
}
