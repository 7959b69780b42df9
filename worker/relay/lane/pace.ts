import { minute, second } from "#domain/time/durations.ts";
import type { Outcome } from "#worker/db/delivery/relay-queue.ts";
import type { DestinationRow } from "#worker/db/schema.ts";

/** What a destination's recent attempts have shown of its receiver. */
export type Pace = {
  /** Failed attempts in a row, and when the first of them was. */
  failures: number;
  failingSince: number;
  /** Requests to slow down in a row, and the end of the latest wait. */
  slowDowns: number;
  notBefore: number;
  /** Deliveries since the last request to slow down. */
  goodRun: number;
  lastStartAt: number;
  /** For e-mail to staff: when this hour began, how many messages each lead has had in it, and the leads with one left out. */
  hourBeganAt: number;
  emailed: Record<string, number>;
  summarized: string[];
};

/** A Worker may have six requests awaiting headers. The sixth is the spare, for fresh events. */
export const maxConnections = 5;
const goodRunPerConnection = 10;
const failuresInAnOutage = 3;
const longestPause = 5 * minute;

export function paceOf({ pace }: DestinationRow): Pace {
  const goodRun = maxConnections * goodRunPerConnection;
  return {
    failures: 0,
    failingSince: 0,
    slowDowns: 0,
    notBefore: 0,
    goodRun,
    lastStartAt: 0,
    hourBeganAt: 0,
    emailed: {},
    summarized: [],
    ...pace,
  };
}

export const isDown = (pace: Pace): boolean => pace.failures >= failuresInAnOutage;

export function connectionsAt(pace: Pace): number {
  return isDown(pace)
    ? 1
    : Math.min(maxConnections, 1 + Math.floor(pace.goodRun / goodRunPerConnection));
}

/** The longer an outage has lasted, the less often the receiver is tried. */
export function probeWait({ lastStartAt, failingSince }: Pace): number {
  return Math.min(Math.max(Math.round((lastStartAt - failingSince) / 3), 2 * second), longestPause);
}

function slowedDown(pace: Pace, startedAt: number, requestedWait: number, now: number): Pace {
  // Attempts that were under way together are refused together, and count as one request.
  const slowDowns = pace.slowDowns + (startedAt >= pace.notBefore ? 1 : 0);
  const ownWait = Math.min(second * 2 ** (slowDowns - 1), longestPause);
  return {
    ...pace,
    slowDowns,
    goodRun: 0,
    notBefore: Math.max(pace.notBefore, now + Math.max(requestedWait, ownWait)),
  };
}

export function paceAfter(
  before: Pace,
  { attempt, next, requestedWait }: Outcome,
  now: number,
): Pace {
  if (!attempt || next === "dismissed") return before;
  const pace = { ...before, lastStartAt: Math.max(before.lastStartAt, attempt.at) };
  if (attempt.wasAccepted)
    Object.assign(pace, { failures: 0, slowDowns: 0, goodRun: pace.goodRun + 1 });
  else if (next !== "in-turn")
    Object.assign(pace, {
      failures: pace.failures + 1,
      failingSince: pace.failures > 0 ? pace.failingSince : now,
    });
  return requestedWait === undefined ? pace : slowedDown(pace, attempt.at, requestedWait, now);
}
