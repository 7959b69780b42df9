import type { Course } from "#content/courses.ts";
import { training } from "#content/training.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { findCourse, type Catalogue, type Curriculum } from "./catalogue.ts";

/** A fact in a few words, with any condition that belongs beside it. */
export type Fact = { value: string; note?: string };

const unpublished: Fact = { value: "Confirm with us" };

type Priced = Pick<Course, "priceId" | "combinesWith">;

export function priceRowIds({ priceId, combinesWith = {} }: Priced): string[] {
  return priceId ? [priceId] : Object.values(combinesWith);
}

/** The price of one row, or "From" the cheapest where they differ. */
export function fromPriceOfRows(catalogue: Catalogue, rowIds: string[]): string {
  const amounts = new Set(rowIds.map((id) => findPriceRow(catalogue, id)?.individual ?? Infinity));
  const lowest = Math.min(...amounts);
  if (lowest === Infinity) return "Contact us";
  return `${amounts.size > 1 ? "From " : ""}${formatMoney(lowest)}`;
}

export function priceLabel(catalogue: Catalogue, course: Priced): string {
  return fromPriceOfRows(catalogue, priceRowIds(course));
}

/** The rows behind a "from" price. A youth course's would promise a working card for too little. */
export function startingRowIds(catalogue: Catalogue, rowIds: string[]): string[] {
  return rowIds.filter(
    (id) => !catalogue.courses.some(({ priceId, isForYouth }) => isForYouth && priceId === id),
  );
}

/** The youngest who may start the course, counting the certifications that it needs first. */
export function youngestAge(curriculum: Curriculum, course: Course | undefined): number {
  if (!course) return 0;
  const earlier = findCourse(curriculum, course.renews ?? course.requires);
  // An earlier card must be held already, so its early enrollment does not count.
  const toHoldEarlier = earlier ? youngestAge(curriculum, { ...earlier, enrollAge: undefined }) : 0;
  return Math.max(
    course.enrollAge ?? course.minAgeWithConsent ?? course.minAge ?? 0,
    toHoldEarlier,
  );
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

/** A renewal's own deadline, if it has one. */
export function renewalDeadline({ renewAhead }: Course): string | undefined {
  if (!renewAhead) return undefined;
  const when = `at least ${renewAhead.days} days before the card expires`;
  return renewAhead.isRequired ? `Register to renew ${when}` : `We recommend renewing ${when}`;
}

export function waterOf({ setting, depthFeet }: Course): string {
  return setting ?? `Pools up to ${depthFeet} ft deep`;
}
