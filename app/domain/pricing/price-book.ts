import { priceRows, tierMinimums, type PriceRow } from "#content/prices.ts";

/** The prices in force. It is always passed in: by `usePrices` in pages, and `freshEdition` in the Worker. */
export type PriceBook = readonly PriceRow[];

/** What a row is, apart from what it costs. */
export type RowFacts = Omit<PriceRow, WayToBuy>;

/** The amounts of each row that an owner has changed. `null` if they cannot be known just now. */
export type PriceChanges = Record<string, Pick<PriceRow, WayToBuy>> | null;

export function priceBookWith(changes: PriceChanges): PriceBook {
  const unknown = { individual: null, onsite: null, tickets: null };
  return priceRows.map((row) => ({ ...row, ...(changes ? changes[row.id] : unknown) }));
}

/** The rows without their amounts, for reading links and forms, which no price affects. */
export const listedRows: readonly RowFacts[] = priceRows;

export const wayTitles = {
  individual: "Buying individually",
  onsite: "Onsite group training",
  tickets: "Tickets, taught by your own instructor",
};
export type WayToBuy = keyof typeof wayTitles;
export const waysToBuy = Object.keys(wayTitles) as WayToBuy[];
/** The ways whose price falls as the quantity rises. */
export type TieredWay = Exclude<WayToBuy, "individual">;

/** Each tier with its name: "1–4", "5–9", and so on up to "100+". */
export const priceTiers = tierMinimums.map((minimum, index) => {
  const next = tierMinimums[index + 1];
  return { minimum, label: next ? `${minimum}–${next - 1}` : `${minimum}+` };
});

/** The quantity from which a course is at its lowest price. */
export const topTierMinimum = Math.max(...tierMinimums);

export function findPriceRow<Row extends RowFacts>(
  rows: readonly Row[],
  id: unknown,
): Row | undefined {
  return rows.find((row) => row.id === id);
}

/** For an id written in the site's own content, where a missing row is a mistake. */
export function requirePriceRow(prices: PriceBook, id: string): PriceRow {
  const row = findPriceRow(prices, id);
  if (!row) throw new Error(`content/prices.ts has no row "${id}"`);
  return row;
}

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
