import type { QueuedType, RecentAttempt } from "./delivery.ts";

export const maxDestinations = 10;
/** The main webhook and staff e-mail always exist. */
export const mainWebhookId = 1;
export const staffEmailId = 0;

/** Confirmations and quotes, each sent to its lead's own address. */
export const visitorEmailId = -1;

/** A lead is confirmed once to each of its first addresses. The other two are for a day. */
export const confirmationLimits = { forOneLead: 3, toOneAddress: 3, inAll: 200 };

export type DestinationKind = "webhook" | "email";

/** `gone` is a pause that the receiver asked for with a 410. `unused` is a main webhook that the business does without. */
export type DestinationState = "on" | "paused" | "gone" | "unused";

/** `capped` is e-mail to visitors whose confirmations for the day are used up. */
export type Health =
  | Exclude<DestinationState, "on">
  | "unset"
  | "failing"
  | "slowed"
  | "capped"
  | "parked"
  | "working";

export type DestinationHealth = { id: number; name: string; kind: DestinationKind; health: Health };

/** As staff and the API see it. Its Authorization header is never given back. */
export type Destination = DestinationHealth & {
  url: string;
  events: QueuedType[];
  signingSecret: string;
  hasAuthorization: boolean;
  paused: boolean;
  changedAt: string | null;
  /** Deliveries that are pending or parked, counted up to 1,000. */
  undelivered: number;
  recent: RecentAttempt[];
};

export type Destinations = {
  destinations: Destination[];
  email: Destination;
  visitorEmail: Destination;
};

export const emptyWebhookUrlMessage = "Please enter a webhook URL";
export const webhookUpdatedMessage = "Webhook URL updated successfully!";
