import { convertIPv6ToBinary, isIPv4MappedIPv6 } from "hono/utils/ipaddr";
import { logError } from "./log.ts";

/** One IPv6 customer is given a whole /64, so that counts as one address. */
function addressOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "unknown";
  if (!address.includes(":")) return address;
  const bits = convertIPv6ToBinary(address);
  return isIPv4MappedIPv6(bits) ? address : `${(bits >> 64n).toString(16)}/64`;
}

/** Counts this request against its address. A limiter that is down turns nobody away. */
export async function isWithinLimit(limiter: RateLimit, request: Request): Promise<boolean> {
  const key = addressOf(request);
  try {
    return (await limiter.limit({ key })).success;
  } catch (error) {
    logError("rate_limiter_failed", error);
    return true;
  }
}
