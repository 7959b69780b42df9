import { keysOf } from "#app/lib/objects.ts";
import { tierMinimums } from "#content/price-tiers.ts";
import type { PriceRow } from "#content/prices.ts";

export const wayTitles = {
  individual: "Buying individually",
  onsite: "Onsite group training",
  tickets: "Tickets, taught by your own instructor",
};
export type WayToBuy = keyof typeof wayTitles;
export const waysToBuy = keysOf(wayTitles);
/** The ways whose price falls as the quantity rises. */
export type TieredWay = Exclude<WayToBuy, "individual">;

/** Each tier with its name: "1–4", "5–9", and so on up to "100+". */
export const priceTiers = tierMinimums.map((minimum, index) => {
  const next = tierMinimums[index + 1];
  return { minimum, label: next ? `${minimum}–${next - 1}` : `${minimum}+` };
});

/** The quantity from which a course is at its lowest price. */
export const topTierMinimum = Math.max(...tierMinimums);

/** Cents a seat, or `null` where none is published. Each course is tiered on its own quantity. */
export function unitPrice(row: PriceRow, way: WayToBuy, quantity: number): number | null {
  if (way === "individual") return row.individual;
  const tier = tierMinimums.findLastIndex((minimum) => minimum <= Math.max(quantity, 1));
  return row[way]?.[tier] ?? null;
}

/** The best price of a way to buy. An "as low as" claim is in whole dollars, rounded up so that it holds. */
export function headlinePrice(row: PriceRow, way: WayToBuy): number | null {
  const cents = unitPrice(row, way, topTierMinimum);
  return cents === null || way === "individual" ? cents : Math.ceil(cents / 100) * 100;
}
