import type { ListedLead } from "#domain/staff/desk.ts";
import type { Received } from "#scripts/lib/receiver.ts";
export type Evidence = {
  /** The reference that each visitor was given, by e-mail address. */
  acknowledged: Map<string, string>;
  stored: ListedLead[];
  /** For each destination: every request, in the order of arrival, and those answered with 200. */
  receivers: { seen: Received[]; accepted: Received[] }[];
};

const referenceOf = ({ event }: Received): string | undefined => event?.data.reference;
const revisionOf = ({ event }: Received): number => event?.data.revision ?? 0;

/** Whether any revision was sent before the one before it had been accepted, or after a later one. */
function isOutOfOrder(seen: Received[], accepted: Set<Received>): boolean {
  let [latestSeen, latestAccepted] = [0, 0];
  return seen.some((request) => {
    const revision = revisionOf(request);
    const isWrong = revision < latestSeen || revision > latestAccepted + 1;
    latestSeen = revision;
    if (accepted.has(request)) latestAccepted = revision;
    return isWrong;
  });
}

/** Counts of what must not happen. All are zero in a drill that passes. */
export function audit({ acknowledged, stored, receivers }: Evidence): Record<string, number> {
  const storedBy = Map.groupBy(stored, ({ email }) => email);
  const atEach = (count: (receiver: Evidence["receivers"][number]) => number): number =>
    receivers.reduce((sum, receiver) => sum + count(receiver), 0);
  const differing = (part: "id" | "body"): number =>
    atEach(
      ({ seen }) =>
        [
          ...Map.groupBy(
            seen,
            (request) => `${referenceOf(request)} ${revisionOf(request)}`,
          ).values(),
        ].filter((requests) => new Set(requests.map((request) => request[part])).size > 1).length,
    );

  return {
    "Not stored": [...acknowledged].filter(
      ([email, reference]) => !storedBy.get(email)?.some((lead) => lead.reference === reference),
    ).length,
    "Stored twice": [...storedBy.values()].filter((leads) => leads.length > 1).length,
    "Not delivered": atEach(({ accepted }) => {
      const byLead = Map.groupBy(accepted, referenceOf);
      return stored.filter(
        ({ reference, revision }) =>
          new Set(byLead.get(reference)?.map(revisionOf)).size !== revision,
      ).length;
    }),
    "Out of order": atEach(({ seen, accepted }) => {
      const wasAccepted = new Set(accepted);
      return [...Map.groupBy(seen, referenceOf).values()].filter((requests) =>
        isOutOfOrder(requests, wasAccepted),
      ).length;
    }),
    "Sent under two ids": differing("id"),
    "Sent with two bodies": differing("body"),
    "Bad signatures": atEach(({ seen }) => seen.filter(({ verified }) => !verified).length),
  };
}
