import { tierMinimums } from "#content/prices.ts";

/** Each tier with its name: "1–4", "5–9", and so on up to "100+". */
export const priceTiers = tierMinimums.map((minimum, index) => {
  const next = tierMinimums[index + 1];
  return { minimum, label: next ? `${minimum}–${next - 1}` : `${minimum}+` };
});

/** The quantity from which a course is at its lowest price. */
export const topTierMinimum = Math.max(...tierMinimums);
