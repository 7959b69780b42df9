import { openingHours, type OpeningHours } from "#content/business.ts";
import { priceRows } from "#content/prices.ts";
import type { PriceBook } from "#domain/pricing/price-book.ts";

export type Edition = { prices: PriceBook; hours: OpeningHours };

/** The one place where the Worker gets the prices and hours in force. */
export function currentEdition(): Edition {
  return { prices: priceRows, hours: openingHours };
}
