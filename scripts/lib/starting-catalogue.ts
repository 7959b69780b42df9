import { priceBookWith } from "#domain/pricing/price-book.ts";
import { publicPagesOf } from "#domain/site/pages.ts";
import { listingOf } from "#worker/edition/listing.ts";

// What a site has before anything is published, for tests and benchmarks.

const listing = listingOf({ id: 0, changes: {} });

export const catalogue = { ...listing.catalogue, rows: priceBookWith(listing.catalogue.rows, {}) };
export const { curriculum } = listing;
export const publicPages = publicPagesOf(curriculum);
