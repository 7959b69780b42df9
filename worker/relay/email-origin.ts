import { database } from "#worker/db/database.ts";
import { saveEmailOrigin } from "#worker/db/destinations.ts";
import type { Env } from "#worker/env.ts";
export function noteEmailOrigin(env: Env, origin: string): Promise<void> {
  return saveEmailOrigin(database(env), origin);
}
