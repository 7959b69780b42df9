import { findPriceRow, type PriceBook, type WayToBuy } from "#domain/pricing/price-book.ts";
import type { QuoteLine } from "#domain/pricing/quote.ts";

/** The lines that have someone on them. */
export function quoteLinesOf(
  prices: PriceBook,
  quantities: Record<string, number | null>,
): QuoteLine[] {
  return Object.entries(quantities).flatMap(([id, quantity]) => {
    const row = findPriceRow(prices, id);
    return row && quantity ? [{ row, quantity }] : [];
  });
}

export function headCount(lines: QuoteLine[], formId: string): number {
  return lines.reduce((sum, { row, quantity }) => sum + (row.formId === formId ? quantity : 0), 0);
}

/** The way to buy follows from the visitor's answers, so that a quote can never contradict them. */
export function wayToBuyOf(formType: unknown, trainingMethod: unknown): WayToBuy {
  if (formType !== "employer" || trainingMethod === "online_hybrid") return "individual";
  return trainingMethod === "staff_instructor" ? "tickets" : "onsite";
}
