import type { Health } from "#domain/delivery/destination.ts";
import type { DestinationStanding } from "#worker/db/backlog.ts";
import type { Env } from "#worker/env.ts";
import { senderOf } from "./outcome.ts";
import { connectionsAt, paceOf } from "./pace.ts";

export function healthOf(env: Env, standing: DestinationStanding): Health {
  const { state, undelivered, hasRetry, hasParked } = standing;
  if (state === "unused" || standing.events.length === 0) return "unused";
  if (senderOf(standing).addressOf(env, standing) === null) return "unset";
  if (state !== "on") return state;
  const pace = paceOf(standing);
  if (hasRetry || (undelivered > 0 && pace.failures > 0 && !hasParked)) return "failing";
  if (hasParked) return "parked";
  if (standing.isCapped) return "capped";
  return undelivered > 0 && connectionsAt(pace) === 1 ? "slowed" : "working";
}
