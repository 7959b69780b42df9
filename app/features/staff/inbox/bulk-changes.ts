import { keysOf } from "#app/lib/objects.ts";
import { followUpStatuses } from "#domain/staff/desk.ts";
import { nextActionDays } from "#domain/staff/step-form.ts";
import type { Colleague } from "#domain/staff/team.ts";

export type BulkChange = {
  value: string;
  label: string;
  /** The lead's form that it stands for. Deleting has none. */
  fields?: Record<string, string>;
  /** Such a change leaves the wins alone unless staff ask for them too. */
  undoesWins?: boolean;
};

/** What can be done to many leads. Held leads can only be released or deleted. */
export function bulkChanges(
  people: Colleague[],
  isHeld: boolean,
  mayDeleteAny: boolean,
): BulkChange[] {
  const deleting = { value: "delete", label: "Delete", undoesWins: true };
  if (isHeld)
    return [{ value: "release", label: "Release", fields: { intent: "release" } }, deleting];
  return [
    ...followUpStatuses.map((status) => ({
      value: status,
      label: `Mark as ${status}`,
      fields: { intent: "status", status },
      undoesWins: status !== "won",
    })),
    ...[...people, { id: "", name: "nobody" }].map(({ id, name }) => ({
      value: `assign-${id}`,
      label: `Assign to ${name}`,
      fields: { intent: "assign", to: id },
    })),
    ...keysOf(nextActionDays).map((at) => ({
      value: at,
      label: `Follow up ${at.replace("-", " ")}`,
      fields: { intent: "nextAction", at },
    })),
    ...(mayDeleteAny ? [deleting] : []),
  ];
}
