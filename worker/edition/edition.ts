import { businessOf, type StoredEdition } from "#domain/edition/business.ts";
import type { Values } from "#domain/edition/entries.ts";
import { priceBookWith, type PriceBook } from "#domain/pricing/price-book.ts";
import type { Business } from "#domain/site/site.ts";
import type { Env } from "#worker/env.ts";
import type { Invocation } from "#worker/invocation.ts";
import { officeDate } from "#worker/pages/office-date.ts";
import { readSettings } from "#worker/settings.ts";
import { freshCopy } from "./copy.ts";
export type Edition = { business: Business; prices: PriceBook; changes: Values };

const built = new WeakMap<StoredEdition, { today: string; edition: Edition }>();

export function editionOf(env: Env, stored: StoredEdition): Edition {
  const today = officeDate();
  const known = built.get(stored);
  if (known?.today === today) return known.edition;
  const business = businessOf(readSettings(env).site, stored, today);
  const edition = {
    business,
    prices: priceBookWith(business.prices),
    changes: stored.changes ?? {},
  };
  built.set(stored, { today, edition });
  return edition;
}

/** The one place where the Worker gets the prices and hours that a lead or a quote goes by. */
export async function freshEdition(invocation: Invocation): Promise<Edition> {
  return editionOf(invocation.env, await freshCopy(invocation));
}
