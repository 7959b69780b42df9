import type { LeadData } from "#domain/lead/record.ts";

export const followUpStatuses = ["new", "contacted", "won", "lost"] as const;
export const leadStatuses = [...followUpStatuses, "held"] as const;
export type FollowUpStatus = (typeof followUpStatuses)[number];
export type LeadStatus = (typeof leadStatuses)[number];

export type DeliveryState = "pending" | "delivered" | "parked" | "dismissed";
export type EventType = "lead.created" | "lead.call_requested" | "test";

/** Counts stop here, so that they cost the same however many leads there are. */
export const countCeiling = 1000;

export function formatCount(count: number): string {
  return count < countCeiling ? String(count) : `${countCeiling - 1}+`;
}

export const callsDueShown = 20;

export type ListedLead = LeadData & { status: LeadStatus; heldReason: string | null };
export type LeadPage = { leads: ListedLead[]; nextCursor: string | null };

export type Attempt = { at: number; status: number | null; durationMs: number; reply: string };

export type Delivery = {
  id: string;
  type: EventType;
  state: DeliveryState;
  nextAttemptAt: number;
  attempts: Attempt[];
};

export type LeadFile = {
  lead: ListedLead;
  botCheckFault: string | null;
  callIsDue: boolean;
  notes: { id: number; at: number; text: string }[];
  deliveries: Delivery[];
};

export type Overview = {
  counts: { new: number; held: number; undelivered: number };
  webhook: "unset" | "paused" | "failing" | "parked" | "working";
  botCheckFault: string | null;
  settingProblems: string[];
};

export type Webhook = {
  url: string;
  signingSecret: string;
  changedAt: string | null;
  paused: boolean;
};

export const testRoutes = { A: "Individual", B: "Employer", C: "General contact" };
export type TestRoute = keyof typeof testRoutes;
export type TestInstructions = { message: string; examples: string[] };
export type TestResult = {
  success: boolean;
  message: string;
  status: number | null;
  response: string;
  data: unknown;
};

export const emptyWebhookUrlMessage = "Please enter a webhook URL";
export const webhookUpdatedMessage = "Webhook URL updated successfully!";
