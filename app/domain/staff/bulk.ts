import type { Result } from "#app/lib/result.ts";
import type { DeskLead } from "./desk.ts";
import type { LeadQuery, LeadSelection } from "./lead-query.ts";

export type BulkDesk = {
  /** Counts the leads that a change would reach, and gives the first of them. */
  review: (
    query: LeadQuery,
    ticked: string[],
  ) => Promise<Result<{ count: number; asOf: number; leads: DeskLead[] }>>;
  /** Does a share of the work. While some are `left`, call it again with the `before` that it gave. */
  changeMany: (
    selection: LeadSelection,
    fields: Record<string, unknown>,
    before: number,
  ) => Promise<Result<{ changed: number; left: number; before: number }>>;
  /** Only an owner may delete leads that are not held. */
  deleteMany: (
    selection: LeadSelection,
    confirmedCount: number,
  ) => Promise<Result<{ changed: number }>>;
};
