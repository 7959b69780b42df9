import {
  staffEmailId,
  visitorEmailId,
  isEmailId,
  type Destination,
  type DestinationHealth,
  type Destinations,
  type Health,
} from "#domain/delivery/destination.ts";
import { countCeiling } from "#domain/staff/desk.ts";
import { database } from "#worker/db/database.ts";
import { readDestinations, type DestinationWithBacklog } from "#worker/db/delivery/backlog.ts";
import { recentAttempts } from "#worker/db/delivery/destinations.ts";
import type { Env } from "#worker/env.ts";
import { connectionsAt, paceOf } from "#worker/relay/lane/pace.ts";
import { senderOf } from "#worker/relay/senders.ts";

function healthOf(env: Env, row: DestinationWithBacklog): Health {
  const { state, undelivered, hasRetry, hasParked } = row;
  const { addressOf, cap } = senderOf(row);
  if (state === "unused" || row.events.length === 0) return "unused";
  if (addressOf(env, row) === null) return "unset";
  if (state !== "on") return state;
  const pace = paceOf(row);
  if (hasRetry || (undelivered > 0 && pace.failures > 0 && !hasParked)) return "failing";
  if (hasParked) return "parked";
  if (cap?.isReached?.(row)) return "capped";
  return undelivered > 0 && connectionsAt(pace) === 1 ? "slowed" : "working";
}

export function withHealth(env: Env, row: DestinationWithBacklog): DestinationHealth {
  return { id: row.id, name: row.name, kind: row.kind, health: healthOf(env, row) };
}

export async function listDestinations(env: Env): Promise<Destinations> {
  const db = database(env);
  const rows = await readDestinations(db, countCeiling);
  const recent = await recentAttempts(
    db,
    rows.map(({ id }) => id),
  );
  const all = rows.map((row, index): Destination => {
    const { events, signingSecret, authorization, state, changedAt, undelivered } = row;
    return {
      ...withHealth(env, row),
      events,
      signingSecret,
      undelivered,
      url: senderOf(row).addressOf(env, row) ?? "",
      hasAuthorization: authorization !== null,
      paused: state === "paused" || state === "gone",
      changedAt: changedAt ? new Date(changedAt).toISOString() : null,
      recent: recent[index] ?? [],
    };
  });
  const email = all.find(({ id }) => id === staffEmailId);
  const visitorEmail = all.find(({ id }) => id === visitorEmailId);
  if (!email || !visitorEmail) throw new Error("An e-mail destination is missing");
  return {
    destinations: all.filter(({ id }) => !isEmailId(id)),
    email,
    // That column holds the code of the latest test, which the owner must learn only by e-mail.
    visitorEmail: { ...visitorEmail, signingSecret: "" },
  };
}
