import type { Edition } from "#domain/edition/business.ts";
import type { Invocation } from "#worker/invocation.ts";
import { freshCopy } from "./copy.ts";
import { editionOf } from "./edition.ts";

/** The one place where the Worker gets the prices and hours that a lead or a quote goes by. */
export async function freshEdition(invocation: Invocation): Promise<Edition> {
  return editionOf(invocation.env, await freshCopy(invocation));
}
