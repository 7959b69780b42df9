import type { Listing } from "#domain/catalogue/catalogue.ts";
import { listingFrom } from "#domain/catalogue/listing.ts";
import type { StoredEdition } from "#domain/edition/business.ts";
import { startingCatalogue } from "./starting-catalogue.ts";

const starting = listingFrom(startingCatalogue);

/**
 * What an edition lists, at the starting prices. An edition changes only amounts, so each lists the same.
 * It is apart from `editionOf` so that serving a cached page loads no zod.
 */
export const listingOf = (_stored: StoredEdition): Listing => starting;
