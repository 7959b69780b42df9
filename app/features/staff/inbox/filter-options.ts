import { titlesOf, type Options } from "#app/features/staff/text-box.tsx";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import { nobody, noCourse, severalCourses, type LeadQuery } from "#domain/staff/lead-query.ts";
import type { Colleague } from "#domain/staff/team.ts";

// The inbox's filters and the reports' tables name these alike.

export const courseOptions = (catalogue: Catalogue): Options => [
  ...catalogue.formCourses.map(({ id, title }) => [id, title] as const),
  [severalCourses, "Several courses"],
  [noCourse, "No course"],
];

export function assigneeOptions(people: Colleague[]): Options {
  return [[nobody, "Nobody"], ...people.map(({ id, name }) => [id, name] as const)];
}

const statusLabels: Record<"open" | LeadStatus, string> = {
  open: "Open",
  new: "New",
  contacted: "Contacted",
  won: "Won",
  lost: "Lost",
  held: "Held",
};

export const filterLabels = {
  status: "Status",
  q: "Search",
  assignee: "Assigned to",
  campaign: "Campaign or source",
  course: "Course",
  type: "Type",
  from: "Received from",
  to: "Received to",
  wonFrom: "Won from",
  wonTo: "Won to",
  delivery: "Delivery",
  won: "Won on an unknown date",
  sameEmailAs: "One person's leads",
  updatedSince: "Changed since a time",
} satisfies Record<Exclude<keyof LeadQuery, "sort" | "cursor">, string>;

export type FilterName = keyof typeof filterLabels;

export const allButHeld = "All but held";

export function filterOptions(
  catalogue: Catalogue,
  people: Colleague[],
): Partial<Record<FilterName, Options>> {
  return {
    status: titlesOf(statusLabels),
    assignee: assigneeOptions(people),
    course: courseOptions(catalogue),
    type: titlesOf(formTypes),
    delivery: [["undelivered", "Undelivered"]],
  };
}

/** Such as "Status: Held; Search: watches". The status is named even when none is chosen. */
export function filtersInWords(
  catalogue: Catalogue,
  filters: URLSearchParams,
  people: Colleague[],
): string {
  const options = filterOptions(catalogue, people);
  // The server too takes the last of a filter that is given twice.
  const values = Object.fromEntries(filters);
  // One person's leads include the held ones.
  if (!values.sameEmailAs) values.status ??= allButHeld;
  return keysOf(filterLabels)
    .flatMap((name) => {
      const [label, value] = [filterLabels[name], values[name]];
      if (!value) return [];
      const chosen = options[name]?.find(([each]) => each === value)?.[1];
      return name === "won" ? label : `${label}: ${chosen ?? value}`;
    })
    .join("; ");
}
