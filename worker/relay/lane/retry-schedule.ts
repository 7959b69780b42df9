import { day, hour, minute, second } from "#domain/time/durations.ts";

const waits = [5 * second, 30 * second, 2 * minute, 10 * minute, 30 * minute, hour];
const laterWait = 4 * hour;
const longestRequestedWait = day;
const retryWindow = 7 * day;

/** `Retry-After` is a number of seconds or an HTTP date. */
export function requestedWait(retryAfter: string | null, now: number): number | undefined {
  if (!retryAfter) return undefined;
  const wait = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * second
    : Date.parse(retryAfter) - now;
  return Math.min(wait || 0, longestRequestedWait);
}

export function retryTime(
  delivery: { failures: number; startedAt: number },
  now: number,
): number | "parked" {
  if (now >= delivery.startedAt + retryWindow) return "parked";
  // The jitter keeps deliveries that failed together from returning together.
  const wait = (waits[delivery.failures] ?? laterWait) * (0.9 + 0.2 * Math.random());
  return now + Math.round(wait);
}
