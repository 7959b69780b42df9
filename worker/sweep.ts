import { database } from "./db/database.ts";
import { destinationsWithWork } from "./db/delivery/destinations.ts";
import { deleteExpired } from "./db/expiry.ts";
import { reindex } from "./db/leads/reindex.ts";
import type { Env } from "./env.ts";
import { queueDigest } from "./relay/digest.ts";
import { wakeRelay } from "./relay/wake.ts";
import { unassignLeavers } from "./staff/team/leavers.ts";

// A round is two queries, and the whole sweep must fit the free plan's 50 subrequests.
const indexingRounds = 12;
const unassigningRounds = 3;

/** Wakes each relay that has work, in case a wake-up was lost, erases what has expired, and finishes work that one request could not. */
export async function sweep(env: Env, withDigest: boolean): Promise<void> {
  const db = database(env);
  if (withDigest) await queueDigest(env);
  await unassignLeavers(env, "The site", unassigningRounds);
  const waiting = await destinationsWithWork(db);
  await Promise.all([
    ...waiting.map(({ destinationId }) => wakeRelay(env, destinationId)),
    deleteExpired(db),
    reindex(db, indexingRounds),
  ]);
}
