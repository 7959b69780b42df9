import { database } from "#worker/db/database.ts";
import { saveEmailOrigin } from "#worker/db/destinations.ts";
import type { Env } from "#worker/env.ts";

/** In a file of its own, so that the Relay object can load Drizzle only when it needs it. */
export function noteEmailOrigin(env: Env, origin: string): Promise<void> {
  return saveEmailOrigin(database(env), origin);
}
