import { priceBookWith, type PriceBook } from "#domain/pricing/price-book.ts";
import type { Site } from "#domain/site/site.ts";
import { useSite } from "./use-site.ts";
const books = new WeakMap<Site, PriceBook>();

/** The one place where pages get their prices: from the scripts, with the changes that the first page brought. No click waits for them. */
export function usePrices(): PriceBook {
  const site = useSite();
  const book = books.get(site) ?? priceBookWith(site.prices, site.offers);
  books.set(site, book);
  return book;
}
