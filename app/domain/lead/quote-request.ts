import { findPriceRow, type QuoteRoute } from "#domain/pricing/price-book.ts";
import type { QuoteLine } from "#domain/pricing/quote.ts";

/** The lines that have someone on them. */
export function quoteLinesOf(quantities: Record<string, number | null>): QuoteLine[] {
  return Object.entries(quantities).flatMap(([id, quantity]) => {
    const row = findPriceRow(id);
    return row && quantity ? [{ row, quantity }] : [];
  });
}

export function headCount(lines: QuoteLine[], formId: string): number {
  return lines.reduce((sum, { row, quantity }) => sum + (row.formId === formId ? quantity : 0), 0);
}

/** The route follows from the visitor's answers, so that a quote can never contradict them. */
export function routeOf(formType: unknown, trainingMethod: unknown): QuoteRoute {
  if (formType !== "employer" || trainingMethod === "online_hybrid") return "individual";
  return trainingMethod === "staff_instructor" ? "tickets" : "onsite";
}
