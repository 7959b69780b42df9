import type { ListedLead } from "#domain/staff/desk.ts";
import type { Received } from "#scripts/lib/receiver.ts";

export type Evidence = {
  /** The reference that each visitor was given, by e-mail address. */
  acknowledged: Map<string, string>;
  stored: ListedLead[];
  seen: Received[];
  /** Those that the receiver answered with a 2xx. */
  accepted: Received[];
};

/** Counts of what must not happen. All are zero in a drill that passes. */
export function audit({ acknowledged, stored, seen, accepted }: Evidence): Record<string, number> {
  const storedBy = Map.groupBy(stored, ({ email }) => email);
  const seenBy = Map.groupBy(seen, ({ event }) => event?.data.email);
  const delivered = new Set(accepted.map(({ event }) => event?.data.reference));
  const count = (isFault: (email: string, reference: string) => boolean): number =>
    [...acknowledged].filter(([email, reference]) => isFault(email, reference)).length;
  const differs = (email: string, part: "id" | "body"): boolean =>
    new Set(seenBy.get(email)?.map((delivery) => delivery[part])).size > 1;

  return {
    "Not stored": count(
      (email, reference) => !storedBy.get(email)?.some((lead) => lead.reference === reference),
    ),
    "Stored twice": count((email) => (storedBy.get(email)?.length ?? 0) > 1),
    "Not delivered": count((_, reference) => !delivered.has(reference)),
    "Sent under two ids": count((email) => differs(email, "id")),
    "Sent with two bodies": count((email) => differs(email, "body")),
    "Bad signatures": seen.filter(({ verified }) => !verified).length,
  };
}
