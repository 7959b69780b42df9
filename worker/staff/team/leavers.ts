import { database } from "#worker/db/database.ts";
import type { Queued } from "#worker/db/delivery/outbox.ts";
import { changedPerBatch, changeLeads } from "#worker/db/leads/change.ts";
import { isLeftBehind } from "#worker/db/team/people.ts";
import type { Env } from "#worker/env.ts";

/** Makes the open leads of those who have left nobody's. Each round is two queries; the sweep does what is left. */
export async function unassignLeavers(env: Env, by: string, rounds: number): Promise<Queued> {
  const queued: Queued = [];
  for (let round = 0; round < rounds; round++) {
    const which = isLeftBehind(database(env), changedPerBatch);
    // Any change takes an open lead from someone who has left, so an empty one is enough.
    const made = await changeLeads({ env }, which, () => ({ ok: true }), { by });
    queued.push(...made.flatMap((each) => (each.ok ? each.queued : [])));
    if (made.length < changedPerBatch) break;
  }
  return queued;
}
