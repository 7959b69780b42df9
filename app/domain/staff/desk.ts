import type { Delivery } from "#domain/delivery/delivery.ts";
import type { DestinationHealth } from "#domain/delivery/destination.ts";
import type { LeadData } from "#domain/lead/record.ts";
import type { Actor } from "./access.ts";
import type { Colleague } from "./team.ts";
import type { TimelineEntry } from "./timeline.ts";

export const followUpStatuses = ["new", "contacted", "won", "lost"] as const;
export const leadStatuses = [...followUpStatuses, "held"] as const;
export type FollowUpStatus = (typeof followUpStatuses)[number];
export type LeadStatus = (typeof leadStatuses)[number];

/** Counts stop here, so that they cost the same however many leads there are. */
export const countCeiling = 1000;

export function formatCount(count: number): string {
  return count < countCeiling ? String(count) : `${countCeiling - 1}+`;
}

export const callsDueShown = 20;

export type ListedLead = LeadData & { status: LeadStatus; heldReason: string | null };
export type LeadPage = { leads: ListedLead[]; nextCursor: string | null };

export type LeadFile = {
  lead: ListedLead;
  botCheckFault: string | null;
  callIsDue: boolean;
  /** The references of leads with the same answers, sent from other browsers. */
  sameAnswers: string[];
  assignee: Colleague | null;
  /** Newest first. */
  timeline: TimelineEntry[];
  hasOlderChanges: boolean;
  /** Empty for all but an owner, since an attempt shows its destination's URL. */
  deliveries: Delivery[];
};

export type Overview = {
  actor: Actor;
  colleagues: Colleague[];
  counts: { new: number; held: number; undelivered: number };
  destinations: DestinationHealth[];
  botCheckFault: string | null;
  settingProblems: string[];
};
