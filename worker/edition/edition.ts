import {
  businessOf,
  pricedRows,
  type Edition,
  type StoredEdition,
} from "#domain/edition/business.ts";
import type { Env } from "#worker/env.ts";
import { officeDate } from "#worker/pages/office-date.ts";
import { readSettings } from "#worker/settings.ts";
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
