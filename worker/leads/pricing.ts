import type { Edition } from "#domain/edition/business.ts";
import { completeAnswers, valueOf } from "#domain/lead/lead.ts";
import type { Answers } from "#domain/lead/schema.ts";
import { database } from "#worker/db/database.ts";
import { findChanges } from "#worker/db/editions.ts";
import { rereadEdition } from "#worker/edition/cache.ts";
import { editionOf, freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";

/**
 * The edition that prices a lead, and what the visitor's page showed if that was different. The page sends
 * its edition's id and not an amount, so that nobody can claim a price that was never published.
 */
export async function pricingFor(
  invocation: Invocation,
  answers: Answers,
  shownId: unknown,
): Promise<{ edition: Edition; shownCents?: number }> {
  const { env } = invocation;
  let edition = await freshEdition(invocation);
  if (!/^\d{1,9}$/.test(String(shownId)) || Number(shownId) === edition.business.edition)
    return { edition };
  // The page may have come from an isolate that has heard of a change before this one.
  if (Number(shownId) > edition.business.edition)
    edition = editionOf(env, await rereadEdition(invocation));

  const changes = await findChanges(database(env), Number(shownId));
  const totalIn = ({ catalogue }: Edition): number | null =>
    valueOf(completeAnswers(catalogue, answers));
  const shown = changes ? totalIn(editionOf(env, { id: Number(shownId), changes })) : null;
  return shown === null || shown === totalIn(edition)
    ? { edition }
    : { edition, shownCents: shown };
}
