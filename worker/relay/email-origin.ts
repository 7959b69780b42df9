import { staffEmailId } from "#domain/delivery/destination.ts";
import { database } from "#worker/db/database.ts";
import { editDestination } from "#worker/db/destinations.ts";
import type { Env } from "#worker/env.ts";
export function saveEmailOrigin(env: Env, savedFromOrigin: string): Promise<void> {
  return editDestination(database(env), staffEmailId, { savedFromOrigin }, false);
}
