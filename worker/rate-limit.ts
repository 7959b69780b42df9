import { logError } from "./log.ts";

/** Counts this request against its address. A limiter that is down turns nobody away. */
export async function isWithinLimit(limiter: RateLimit, request: Request): Promise<boolean> {
  try {
    const key = request.headers.get("CF-Connecting-IP") ?? "unknown";
    return (await limiter.limit({ key })).success;
  } catch (error) {
    logError("rate_limiter_failed", error);
    return true;
  }
}
