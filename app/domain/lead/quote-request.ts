import { keyIn, keysOf } from "#app/lib/objects.ts";
import { pricingMethods, type PricingMethod } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { QuoteLine } from "#domain/pricing/quote.ts";
import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";
export type CountedCourse = { courseId: string; courseTitle: string; quantity: number };
export type Counts = Record<string, number | null | undefined>;

/** The lines that have someone on them, in the price book's order. */
export function quoteLinesOf(catalogue: Catalogue, quantities: Counts): QuoteLine[] {
  return catalogue.rows.flatMap((row) => {
    const quantity = quantities[row.id];
    return quantity ? [{ row, quantity }] : [];
  });
}

export function headCount(lines: QuoteLine[], formId: string): number {
  return lines.reduce((sum, { row, quantity }) => sum + (row.formId === formId ? quantity : 0), 0);
}

/**
 * Adds to exact lines the people who were given only as a head count. A course with one price row
 * is priced by it. Any other is `unpriced`, since its price depends on which one is meant.
 */
export function withHeadCounts(
  catalogue: Catalogue,
  exact: QuoteLine[],
  counts: Counts,
): { lines: QuoteLine[]; unpriced: CountedCourse[] } {
  const quantities: Counts = Object.fromEntries(
    exact.map(({ row, quantity }) => [row.id, quantity]),
  );
  const unpriced: CountedCourse[] = [];
  for (const { id, title } of catalogue.formCourses) {
    const quantity = (counts[id] ?? 0) - headCount(exact, id);
    const [row, another] = catalogue.rows.filter(({ formId }) => formId === id);
    if (quantity <= 0) continue;
    if (row && !another) quantities[row.id] = counts[id];
    else unpriced.push({ courseId: id, courseTitle: title, quantity });
  }
  return { lines: quoteLinesOf(catalogue, quantities), unpriced };
}

export function listCounts(courses: CountedCourse[]): string {
  return courses.map(({ quantity, courseTitle }) => `${quantity} × ${courseTitle}`).join(", ");
}

export type Methods = { formType?: string; trainingMethod?: string; pricingMethod?: string };

/** The training method that the chosen published price is for, if one is chosen. */
export function trainingOfPrice({ pricingMethod }: Methods): string | undefined {
  const id = keyIn(pricingMethods, pricingMethod);
  return id && pricingMethods[id].onlyWith;
}

/** The published price to take instead, where the one chosen is that of the other training method. */
export function fittingPrice(methods: Methods): PricingMethod | undefined {
  const fitting = keysOf(pricingMethods).find(
    (id) => methods.trainingMethod && pricingMethods[id].onlyWith === methods.trainingMethod,
  );
  return trainingOfPrice(methods) && fitting !== methods.pricingMethod ? fitting : undefined;
}

/** The way to buy follows from the visitor's answers, so that a quote can never contradict them. */
export function wayToBuyOf(methods: Methods): WayToBuy {
  if (methods.formType !== "employer") return "individual";
  // Online study with a live class suits every way to buy, so a published price decides then.
  const isOpen = !methods.trainingMethod || methods.trainingMethod === "online_hybrid";
  const training = (isOpen && trainingOfPrice(methods)) || methods.trainingMethod;
  if (training === "online_hybrid") return "individual";
  return training === "staff_instructor" ? "tickets" : "onsite";
}
