import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { Edition } from "#domain/edition/business.ts";
import type { Invocation } from "#worker/invocation.ts";
import { freshCopy, freshCopyIfQuick } from "./copy.ts";
import { editionOf } from "./edition.ts";

/** The one place where the Worker gets the catalogue and hours that a lead or a quote goes by. */
export async function freshEdition(invocation: Invocation): Promise<Edition> {
  return editionOf(invocation.env, await freshCopy(invocation));
}

/** For reading and describing input, which must go on while D1 is down. Its prices may be old or missing. */
export async function catalogueIfQuick(invocation: Invocation): Promise<Catalogue> {
  return editionOf(invocation.env, await freshCopyIfQuick(invocation)).catalogue;
}
