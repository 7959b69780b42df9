export type DeliveryState = "pending" | "delivered" | "parked" | "dismissed";
export type EventType = "lead.created" | "lead.call_requested" | "test";

export type Attempt = { at: number; status: number | null; durationMs: number; reply: string };

export type Delivery = {
  id: string;
  type: EventType;
  state: DeliveryState;
  nextAttemptAt: number;
  attempts: Attempt[];
};
