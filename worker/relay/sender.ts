import type { Failure } from "#app/lib/result.ts";
import type { Attempt, TestSample } from "#domain/delivery/delivery.ts";
import type { DestinationWithBacklog } from "#worker/db/delivery/backlog.ts";
import type { Notice } from "#worker/db/delivery/outbox.ts";
import type { Outcome } from "#worker/db/delivery/relay-queue.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import type { Pace } from "./lane/pace.ts";

/** What a sender makes of one attempt. Failure is a result, never an exception. */
export type SendResult = Pick<Attempt, "status" | "reply" | "wasAccepted"> & {
  /** The receiver is busy: nothing is wrong with this message. */
  isBusy?: boolean;
  /** No retry of this message could succeed. */
  isFinal?: boolean;
  /** It is dropped with its reason, and says nothing of the destination's health. */
  isSkipped?: boolean;
  /** Where it went, if that is not the destination's own address. */
  url?: string;
  requestedWait?: number;
};

/** A failure that has no HTTP status. */
export const unanswered = (reply: string): SendResult => ({
  wasAccepted: false,
  status: null,
  reply,
});

export type Outgoing = Pick<OutboxRow, "messageId" | "body">;

/** A limit on how much a destination is sent. */
type Cap = {
  /** Whether staff should be warned that it has been reached. */
  isReached?: (destination: DestinationWithBacklog) => boolean;
  /** If there are any, they are queued, and the delivery is not sent. */
  noticesInPlaceOf?: (env: Env, destination: DestinationRow, delivery: OutboxRow) => Notice[];
  /** Counts an outcome towards the limit. */
  count?: (pace: Pace, outcome: Outcome) => Pace;
};

/** All that is particular to one kind of destination. */
export type Sender = {
  /** Whether a destination is of this kind. */
  handles: (destination: DestinationRow) => boolean;
  /** How many attempts may be under way at once. */
  connections: number;
  /** Whether a fresh event may take one more, so that it never waits behind attempts that hang. */
  hasSpareConnection: boolean;
  /** The least time between the starts of two attempts. */
  gap: number;
  cap?: Cap;
  /** The most that one `send` makes, counting its queries. */
  subrequests: number;
  /** Where it sends, or `null` while it is not set up. */
  addressOf: (env: Env, destination: DestinationRow) => string | null;
  /** What the receiver is sent for a stored body. */
  wordingOf: (env: Env, destination: DestinationRow, body: string) => string;
  send: (env: Env, destination: DestinationRow, message: Outgoing) => Promise<SendResult>;
  /** What staff are told of a test: that there is nowhere to send it, or how it went. */
  notSetUp: Failure;
  describeTest: (wasAccepted: boolean, sample: TestSample) => string;
};
