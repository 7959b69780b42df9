import type { Course } from "#content/courses.ts";
import { training } from "#content/training.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow, type PriceBook } from "#domain/pricing/price-book.ts";

/** A fact in a few words, with any condition that belongs beside it. */
export type Fact = { value: string; note?: string };

const unpublished: Fact = { value: "Confirm with us" };

export function priceRowIds(course: Course): string[] {
  return course.priceId ? [course.priceId] : (course.fromPriceIds ?? []);
}

export function priceLabel(prices: PriceBook, course: Course): string {
  const amounts = priceRowIds(course).flatMap((id) => findPriceRow(prices, id)?.individual ?? []);
  if (amounts.length === 0) return "Contact us";
  return `${course.priceId ? "" : "From "}${formatMoney(Math.min(...amounts))}`;
}

export function ageFact({ minAge, maxAge, enrollAge, minAgeWithConsent }: Course): Fact {
  if (!minAge) return unpublished;
  const value = maxAge ? `${minAge} to ${maxAge}` : `${minAge} or older`;
  if (enrollAge) return { value, note: `Enroll from ${String(enrollAge).replace(".5", "½")}` };
  if (!minAgeWithConsent) return { value };
  return { value, note: `From ${minAgeWithConsent} with a guardian's written consent` };
}

export function swimFact({ swimTest }: Course): Fact {
  if (!swimTest) return unpublished;
  if (swimTest === "none") return { value: "Not a swimming course" };
  const dive = swimTest.diveFeet ? `, dive to ${swimTest.diveFeet} ft` : "";
  return {
    value: `${swimTest.meters} m swim`,
    note: `Tread water ${swimTest.treadMinutes} min${dive}`,
  };
}

export function timeFact({ totalHours }: Course): Fact {
  return totalHours
    ? { value: `About ${totalHours} hours`, note: "Home study and class together" }
    : { value: "Online + class", note: `Under ${training.homeStudyHours} hours online` };
}

export function validityFact({ validMonths, validityNote: note }: Course): Fact {
  if (!validMonths) return { ...unpublished, note };
  const inYears = validMonths > 12 && validMonths % 12 === 0;
  return { value: inYears ? `${validMonths / 12} years` : `${validMonths} months`, note };
}
