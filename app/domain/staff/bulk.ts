import type { Result } from "#app/lib/result.ts";
import type { DeskLead } from "./desk.ts";
import type { LeadQuery, LeadSelection } from "./lead-query.ts";

/** With `sparesWins`, the leads that are won are left out. */
export type BulkSelection = LeadSelection & { sparesWins?: boolean };

export type BulkDesk = {
  /** Counts the leads that a change would reach, and the wins among them, and gives the first of them. */
  review: (
    query: LeadQuery,
    ticked: string[],
  ) => Promise<Result<{ count: number; wins: number; asOf: number; leads: DeskLead[] }>>;
  /** Does a share of the work. While some are `left`, call it again with the `before` that it gave. */
  changeMany: (
    selection: BulkSelection,
    fields: Record<string, unknown>,
    before: number,
  ) => Promise<Result<{ changed: number; left: number; before: number }>>;
  /** Does a share too. While some are `left`, call it again with what remains of the count. Only an owner may delete leads that are not held. */
  deleteMany: (
    selection: BulkSelection,
    confirmedCount: number,
  ) => Promise<Result<{ changed: number; left: number }>>;
};
