import type { ChangedAnswer } from "#domain/lead/describe.ts";
import type { LeadStatus } from "./desk.ts";
/** Something that happened to a lead. Times are ISO. */
export type Happening =
  | { kind: "received" }
  | { kind: "edit"; changes: ChangedAnswer[] }
  | { kind: "note"; text: string }
  | { kind: "status"; from: LeadStatus; to: LeadStatus }
  | { kind: "call_requested"; callAt: string }
  | { kind: "call_made" }
  | { kind: "assignment"; to: string | null };

/** `by` is the name as it was then, so that it outlasts the person's account. */
export type TimelineEntry = Happening & { at: string; by: string };

export const theVisitor = "The visitor";

/** A visitor can change a lead without end, so only its latest changes are read. Notes all are. */
export const changesShown = 200;
