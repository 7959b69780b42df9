import type { Destination, Destinations } from "#domain/delivery/destination.ts";
import { countCeiling } from "#domain/staff/desk.ts";
import { readDestinations } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import { recentAttempts } from "#worker/db/destinations.ts";
import type { Env } from "#worker/env.ts";
import { healthOf } from "#worker/relay/health.ts";
import { senderOf } from "#worker/relay/outcome.ts";

export async function listDestinations(env: Env): Promise<Destinations> {
  const db = database(env);
  const standings = await readDestinations(db, countCeiling);
  const recent = await recentAttempts(
    db,
    standings.map(({ id }) => id),
  );
  // They come in order of id, and the two for e-mail have the ids -1 and 0.
  const [visitorEmail, email, ...destinations] = standings.map((standing, index): Destination => {
    const { id, name, kind, events, signingSecret, authorization, state, changedAt, undelivered } =
      standing;
    return {
      id,
      name,
      kind,
      events,
      signingSecret,
      undelivered,
      url: senderOf(standing).addressOf(env, standing) ?? "",
      health: healthOf(env, standing),
      hasAuthorization: authorization !== null,
      paused: state === "paused" || state === "gone",
      changedAt: changedAt ? new Date(changedAt).toISOString() : null,
      recent: recent[index] ?? [],
    };
  });
  if (!email || !visitorEmail) throw new Error("An e-mail destination is missing");
  // That column holds the code of the latest test, which the owner must learn only by e-mail.
  return { destinations, email, visitorEmail: { ...visitorEmail, signingSecret: "" } };
}
