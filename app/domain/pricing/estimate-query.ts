import type { PriceRow } from "#content/prices.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { parseQuantity } from "#domain/input/numbers.ts";
import type { PageQuery } from "#domain/site/page-query.ts";
import type { CountedRow } from "./estimate.ts";
import { findPriceRow } from "./price-book.ts";

const campaignTag =
  /^(?:(?:utm|mc|gad|hsa|mtm|pk)_\w+|_\w+|\w*clk?id|[gw]braid|gclsrc|srsltid|igshid|mkt_tok|li_fat_id|epik|ref)$/i;

// Short names, such as `s=20` or `v=2`, are added by apps that share a link. No row's id is that short.
const longestTag = 3;

/** What a visitor has entered at /quote. */
export type EstimateInput = {
  /** The lines that count, in the price book's order. */
  lines: CountedRow[];
  instructor: PriceRow | undefined;
  /** Rows whose quantity cannot be read. */
  badQuantities: PriceRow[];
  /** Ids that the price book does not have. */
  unknownIds: string[];
};

/** A name that is no price row is taken for a course only if it is given a head count, as a tag is not. */
function unknownCourses(catalogue: Catalogue, query: URLSearchParams): string[] {
  return [...new Set(query.keys())].filter(
    (name) =>
      name.length > longestTag &&
      !campaignTag.test(name) &&
      name !== "instructor" &&
      !findPriceRow(catalogue, name) &&
      parseQuantity(typedValue(query, name)),
  );
}

/** False when the query holds nothing for the estimate: the page is then the empty one. */
export function hasEstimateInput(catalogue: Catalogue, query: URLSearchParams): boolean {
  return (
    Object.keys(estimateFields(catalogue, query)).length > 0 ||
    unknownCourses(catalogue, query).length > 0
  );
}

/** The last value wins, as a pressed button follows its line's input in a submitted form. */
function typedValue(query: URLSearchParams, name: string): string {
  return query.getAll(name).at(-1) ?? "";
}

/** What each of the estimate's fields holds, readable or not. Empty fields are left out. */
export function estimateFields(
  catalogue: Catalogue,
  query: URLSearchParams,
): Record<string, string> {
  const names = [...catalogue.rows.map(({ id }) => id), "instructor"];
  return Object.fromEntries(
    names.map((name) => [name, typedValue(query, name)]).filter(([, value]) => value),
  );
}

/** Reads `?<row id>=<quantity>&instructor=<row id>`. A faulty line never spoils the others. */
export function readEstimateInput(catalogue: Catalogue, query: URLSearchParams): EstimateInput {
  const lines: CountedRow[] = [];
  const badQuantities: PriceRow[] = [];
  for (const row of catalogue.rows) {
    const quantity = parseQuantity(typedValue(query, row.id));
    if (quantity === null) badQuantities.push(row);
    else if (quantity > 0) lines.push({ row, quantity });
  }

  const instructorId = typedValue(query, "instructor");
  const instructor = catalogue.rows.find(
    ({ id, qualifiesToTeach }) => qualifiesToTeach && id === instructorId,
  );
  const unknownIds = unknownCourses(catalogue, query);
  if (instructorId && !instructor) unknownIds.push(`instructor=${instructorId}`);
  return { lines, instructor, badQuantities, unknownIds };
}

/** An estimate that has been filled in is one visitor's own, so only the empty one is cached. */
export const estimateQuery: PageQuery<URLSearchParams> = {
  read: (query) => query,
  write: (query, catalogue) => (hasEstimateInput(catalogue, query) ? null : ""),
};
