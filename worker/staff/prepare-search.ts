import { failure, type Result } from "#app/lib/result.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";
import type { Database } from "#worker/db/database.ts";
import { refold } from "#worker/db/refold.ts";

// A round is two queries, and the search itself must still fit the free plan's 50.
const foldingRounds = 20;

const stillFolding = failure(
  503,
  "After an upgrade, older leads are still being made searchable. Try again in a minute.",
);

/** A search first folds what an upgrade has left, so that it never gives a short list. */
export async function prepareSearch(db: Database, { q }: LeadQuery): Promise<Result> {
  return !q || (await refold(db, foldingRounds)) ? { ok: true } : stillFolding;
}
