import { businessOf, type Edition, type StoredEdition } from "#domain/edition/business.ts";
import { priceBookWith } from "#domain/pricing/price-book.ts";
import type { Env } from "#worker/env.ts";
import { officeDate } from "#worker/pages/office-date.ts";
import { readSettings } from "#worker/settings.ts";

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
