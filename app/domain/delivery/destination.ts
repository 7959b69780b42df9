import type { QueuedType, RecentAttempt } from "./delivery.ts";

export const maxDestinations = 10;

// These three destinations always exist, under the ids that the API documents.
export const mainWebhookId = 1;
export const staffEmailId = 0;
export const visitorEmailId = -1;

export const isMainWebhook = ({ id }: { id: number }): boolean => id === mainWebhookId;
export const isEmailId = (id: number): boolean => id === staffEmailId || id === visitorEmailId;

/** The most confirmations: addresses for one lead, then e-mails a day to one address, and a day in all. */
export const confirmationLimits = { forOneLead: 3, toOneAddress: 3, inAll: 200 };

/** How a destination is reached, and the desk's labels for each way. Rows and the API hold it as `kind`. */
export const channels = {
  webhook: { replay: "Replay", test: "Send a Test", settings: "Webhook settings" },
  email: { replay: "Send Again", test: "Send a Test E-mail", settings: "See why" },
};
export type Channel = keyof typeof channels;

/** `gone` is a pause that the receiver asked for with a 410. `unused` is a main webhook that the business does without. */
export type DestinationState = "on" | "paused" | "gone" | "unused";

/** `capped` is e-mail to visitors whose confirmations for the day are used up. */
export const healths = [
  "working",
  "slowed",
  "capped",
  "failing",
  "parked",
  "paused",
  "gone",
  "unset",
  "unused",
] as const;
export type Health = (typeof healths)[number];

export type DestinationHealth = { id: number; name: string; kind: Channel; health: Health };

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

function hostIn(url: string | null): string | undefined {
  try {
    return new URL(url ?? "").host;
  } catch {
    return undefined;
  }
}

/** An Authorization header is given for one host, so it is erased when the URL moves to another, or goes. */
export function leavesHost(earlier: string | null, url: string | null): boolean {
  // A URL that cannot be read is refused, and so erases nothing.
  return url === null || (hostIn(url) !== undefined && hostIn(url) !== hostIn(earlier));
}
