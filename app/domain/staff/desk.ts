import type { Delivery, DeliveryState } from "#domain/delivery/delivery.ts";
import type { DestinationHealth } from "#domain/delivery/destination.ts";
import type { AnswerName } from "#domain/lead/edit.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { QuoteRecord, LatestQuote } from "#domain/quotes/quote.ts";
import { keyHolder, type Actor } from "./access.ts";
import type { Colleague } from "./team.ts";
import type { TimelinePage } from "./timeline.ts";
import { isoOf, type Work } from "./work.ts";

export const followUpStatuses = ["new", "contacted", "won", "lost"] as const;
export const leadStatuses = [...followUpStatuses, "held"] as const;
export type FollowUpStatus = (typeof followUpStatuses)[number];
export type LeadStatus = (typeof leadStatuses)[number];

/** Counts stop here, so that they cost the same however many leads there are. */
export const countCeiling = 1000;

/** The counts in the top bar are read for every staff page, so they stop sooner. */
export const tallyCeiling = 100;

export function formatCount(count: number, ceiling = countCeiling): string {
  return count < ceiling ? String(count) : `${ceiling - 1}+`;
}

/** A lead as the API lists it, and as `lead.updated` carries it. Times are ISO. */
export type ListedLead = Lead & {
  status: LeadStatus;
  heldReason: string | null;
  assignee: Colleague | null;
  nextActionAt: string | null;
  firstContactAt: string | null;
  wonAt: string | null;
  wonCents: number | null;
  lostReason: string | null;
  latestQuote: LatestQuote | null;
  updatedAt: string;
};

/** `version` rises with each change, which tells the newer of two copies. */
export type WorkState = { work: Work; version: number };

/** All that staff may see of a lead. */
export type DeskLead = WorkState & {
  data: Lead;
  heldReason: string | null;
  /** Whether the visitor's latest correction waits for staff. */
  isChangeDeclined: boolean;
  updatedAt: number;
};

/** A lead with what only the Worker may see. Each addition is a column of `leads`, and is explained there. */
export type StoredLead = DeskLead & {
  fingerprint: string;
  botCheckFault: string | null;
  receiptSecret: string;
  receiptExpiresAt: number;
  callRevision: number | null;
  cancelledCallPhone: string | null;
  staffEdits: AnswerName[] | null;
  visitorChanges: number;
  isSample: boolean;
};

export function listed({ data, work, heldReason, updatedAt }: DeskLead): ListedLead {
  const { status, assignee, wonCents, lostReason, latestQuote } = work;
  return {
    ...data,
    status,
    heldReason,
    assignee,
    nextActionAt: isoOf(work.nextActionAt),
    firstContactAt: isoOf(work.firstContactAt),
    wonAt: isoOf(work.wonAt),
    wonCents,
    lostReason,
    latestQuote,
    updatedAt: new Date(updatedAt).toISOString(),
  };
}

export type PageOfLeads<Lead = DeskLead> = { leads: Lead[]; nextCursor: string | null };

export const todayShown = 50;

/** Far more than a team could ring in a day. It only keeps a flood of made-up requests from stalling the page. */
export const promisesShown = 500;

export type Today<Lead = DeskLead> = {
  /** Today's requested calls, calls at a time that has since been closed, accepted quotes, and then missed calls. */
  promised: Lead[];
  // Each of these has one more than `todayShown`, if there are more.
  /** Whatever else is overdue or due today, soonest first. */
  due: Lead[];
  /** Due on a later day, soonest first. */
  later: Lead[];
  /** New, with nothing planned. Newest first. */
  untouched: Lead[];
};

export const relatedShown = 10;

export type RelatedLead = { reference: string; status: LeadStatus; createdAt: number };

export type LeadFile = DeskLead &
  TimelinePage & {
    botCheckFault: string | null;
    /** The references of leads with the same answers, sent from other browsers. */
    sameAnswers: string[];
    sameEmail: RelatedLead[];
    /** Leaves out those in `sameEmail`. */
    sameNumber: RelatedLead[];
    /** Newest first. */
    quotes: QuoteRecord[];
    /** What became of the last e-mail of the latest quote, and its last attempt's reply. */
    quoteMail: { state: DeliveryState; reply: string } | null;
    canEmailQuotes: boolean;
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
  /** Whether made-up leads are there to remove, or could be added. */
  samples: "present" | "offered" | null;
  readAt: number;
  /** As in a `Pulse`. */
  version: string;
};

/** What an open desk asks for every few seconds. `version` moves when any lead arrives or changes. */
export type Pulse = { version: string; arrived: number };

/** Whom a lead can be assigned to. The key is not on the team, but its holder can take a lead. */
export function assignable({ id, name }: Actor, colleagues: Colleague[]): Colleague[] {
  return colleagues.some((each) => each.id === id) ? colleagues : [...colleagues, { id, name }];
}

/** Several people may share the staff key, so working a lead with it does not assign that lead. */
export function takerOf({ id, name }: Actor): Colleague | undefined {
  return id === keyHolder.id ? undefined : { id, name };
}

export const exportTooLarge =
  "These leads are too many for one file. Export them a range of dates at a time.";
