import type { Destination } from "#domain/delivery/destination.ts";
import { leavesHost } from "#domain/delivery/same-host.ts";

export const headerWarning = "Its Authorization header will be erased, and cannot be shown again.";

/** Asks first if this URL, or `null` for none, would erase the saved header. */
export function confirmHeaderLoss(
  { hasAuthorization, url: earlier }: Destination,
  url: string | null,
): boolean {
  if (!hasAuthorization || !leavesHost(earlier, url)) return true;
  const question = url === null ? "Turn the webhook off?" : "Send to another host?";
  return confirm(`${question} ${headerWarning}`);
}
