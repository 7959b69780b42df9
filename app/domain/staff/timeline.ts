import type { ChangedAnswer } from "#domain/lead/describe.ts";
import type { LeadStatus } from "./desk.ts";
import type { CallOutcome, Work } from "./work.ts";

/** Something that happened to a lead, as its timeline records it. Times are ISO. */
export type Activity =
  | { kind: "received" }
  | { kind: "added" }
  | { kind: "edit"; changes: ChangedAnswer[] }
  /** A visitor's correction that was put to staff and not applied: they had edited those answers, or quoted or closed the lead. */
  | { kind: "edit_declined"; changes: ChangedAnswer[] }
  | { kind: "note"; text: string }
  | {
      kind: "status";
      from: LeadStatus;
      to: LeadStatus;
      wonCents?: number | null;
      lostReason?: string | null;
    }
  | { kind: "call_requested"; callAt: string }
  | { kind: "call_made"; outcome?: CallOutcome }
  | { kind: "next_action"; nextActionAt: string | null }
  | { kind: "call_cancelled"; phone: string }
  | {
      kind: "quote_issued" | "quote_withdrawn" | "quote_emailed";
      number: string;
      totalCents: number;
    }
  | {
      kind: "quote_accepted";
      number: string;
      totalCents: number;
      name: string;
      purchaseOrder: string;
    }
  | { kind: "contact_erased" }
  | { kind: "undo"; of: Activity["kind"] }
  | { kind: "assignment"; to: string | null };

/** `by` is the name as it was then, so that it outlasts the person's account. */
export type TimelineEntry = Activity & { at: string; by: string };

/** Kept with a step, so that it can be taken back. */
export type Undo = { before: Work; after: Work };

/** Something that staff did. The page makes its id. */
export type PastAction = { id: string | null; kind: Activity["kind"]; undo: Undo | null };

export const theBuyer = "The buyer";
export const theVisitor = "The visitor";

/** `cursor` is a page's `nextCursor`, or blank for the newest entries. */
export type TimelinePlace = { cursor: string; size: number };

export const timelineCursor = /^(\d{1,15}_\d{1,15})?$/;

export const timelinePageSizes = { desk: 50, api: 400 };

export type TimelinePage = {
  /** Newest first. */
  timeline: TimelineEntry[];
  nextCursor: string | null;
  /** The ids of the actions that the page holds. */
  actionIds: string[];
};
