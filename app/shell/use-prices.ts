import { priceRows } from "#content/prices.ts";
import type { PriceBook } from "#domain/pricing/price-book.ts";

/** The one place where pages get their prices. They come with the scripts, so no click waits for them. */
export function usePrices(): PriceBook {
  return priceRows;
}
