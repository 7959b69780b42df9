import type { Channel } from "./destination.ts";

/** The events that a destination can ask for. */
export const leadEvents = {
  "lead.created": "A new lead",
  "lead.call_requested": "A call is requested",
  "lead.call_cancelled": "A call is cancelled",
  "lead.updated": "A lead is changed",
  "lead.deleted": "A lead is deleted",
  "quote.accepted": "A quote is accepted",
};
export type LeadEventType = keyof typeof leadEvents;
export const defaultEvents: LeadEventType[] = ["lead.created", "lead.call_requested"];

/** `quote.emailed` is only for the e-mail to visitors. */
export type QueuedType = LeadEventType | "quote.emailed";

/** A `notice` is an e-mail to staff that is about no one lead. */
export type EventType = QueuedType | "test" | "notice";

/** `summarized` is an e-mail that was counted in a summary, and not sent by itself. */
export type DeliveryState = "pending" | "delivered" | "parked" | "dismissed" | "summarized";

export type Attempt = {
  at: number;
  /** The URL or the e-mail address that was tried. */
  url: string;
  /** `null` for e-mail, and if no reply came. */
  status: number | null;
  durationMs: number;
  reply: string;
  wasAccepted: boolean;
};

export type Delivery = {
  id: number;
  type: EventType;
  state: DeliveryState;
  destination: { name: string; kind: Channel; isSending: boolean };
  /** Whether it waits for an earlier event of the same lead. */
  isBlocked: boolean;
  nextAttemptAt: number;
  attempts: (Attempt & { id: number })[];
};

export type RecentAttempt = Attempt & {
  id: number;
  deliveryId: number;
  type: EventType;
  /** `null` for a notice, and once the lead is deleted. */
  reference: string | null;
};

export const testSamples = { A: "Individual", B: "Employer", C: "General contact" };
export type TestSample = keyof typeof testSamples;
export type TestInstructions = { message: string; examples: string[] };
export type TestResult = {
  success: boolean;
  message: string;
  /** The URL or the e-mail address that was tried. */
  url: string;
  status: number | null;
  response: string;
  data: unknown;
};
