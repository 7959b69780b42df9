import type { Attempt } from "#domain/delivery/delivery.ts";
import type { DestinationRow, OutboxRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";

/** What a sender makes of one attempt. Failure is a result, never an exception. */
export type Answer = Pick<Attempt, "status" | "reply" | "wasAccepted"> & {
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
export const unanswered = (reply: string): Answer => ({ wasAccepted: false, status: null, reply });

export type Outgoing = Pick<OutboxRow, "messageId" | "body">;

export type Sender = {
  /** The most that one `send` makes, counting its queries. */
  subrequests: number;
  /** Where it sends, or `null` while it is not set up. */
  addressOf: (env: Env, destination: DestinationRow) => string | null;
  /** What the receiver is sent for a stored body. */
  wordingOf: (env: Env, destination: DestinationRow, body: string) => string;
  send: (env: Env, destination: DestinationRow, message: Outgoing) => Promise<Answer>;
};
