import { failure, type Result } from "#app/lib/result.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";
import { officeDay } from "#domain/time/office-days.ts";
import type { Database } from "#worker/db/database.ts";
import { noteExpiredQuotes } from "#worker/db/leads/quotes.ts";
import { reindex } from "#worker/db/leads/reindex.ts";

// A round is two queries, and the search itself must still fit the free plan's 50.
const indexingRounds = 20;

const stillIndexing = failure(
  503,
  "After an upgrade, older leads are still being made searchable. Try again in a minute.",
);

/** Indexes what an upgrade has left, so that no list is ever short. */
export async function finishIndexing(db: Database): Promise<Result> {
  return (await reindex(db, indexingRounds)) ? { ok: true } : stillIndexing;
}

/** Brings up to date whatever stored values the query goes by. */
export async function prepareSearch(db: Database, { q, sort }: LeadQuery): Promise<Result> {
  if (sort === "value") await noteExpiredQuotes(db, officeDay(Date.now()));
  return q ? finishIndexing(db) : { ok: true };
}
