import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import {
  businessOf,
  pricedRows,
  type Edition,
  type StoredEdition,
} from "#domain/edition/business.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { officeDate } from "#worker/pages/office-date.ts";
import { readSettings } from "#worker/settings.ts";
import { readEdition, readEditionIfQuick } from "./cache.ts";
import { listingOf } from "./listing.ts";

const built = new WeakMap<StoredEdition, { today: string; edition: Edition }>();

export function editionOf(env: Env, stored: StoredEdition): Edition {
  const today = officeDate();
  const known = built.get(stored);
  if (known?.today === today) return known.edition;
  const { catalogue, curriculum } = listingOf(stored);
  const details = { ...readSettings(env).site, rows: catalogue.rows };
  const business = businessOf(details, stored, today);
  const edition = {
    business,
    catalogue: { ...catalogue, rows: pricedRows(details, stored, business.offers) },
    curriculum,
    changes: stored.changes ?? {},
  };
  built.set(stored, { today, edition });
  return edition;
}

/** The one place where the Worker gets the catalogue and hours that a lead or a quote goes by. */
export async function freshEdition(invocation: Invocation): Promise<Edition> {
  return editionOf(invocation.env, await readEdition(invocation));
}

/** For reading and describing input, which must go on while D1 is down. Its prices may be old or missing. */
export async function catalogueIfQuick(invocation: Invocation): Promise<Catalogue> {
  return editionOf(invocation.env, await readEditionIfQuick(invocation)).catalogue;
}
