import type { EventType } from "#domain/delivery/delivery.ts";
import type { ListedLead } from "#domain/staff/desk.ts";

export const editedCity = "Champaign";
export const corrections = ["Peoria", "Decatur"].map((city) => ({
  city,
  message: `Is there a class in ${city}?`,
}));

/** What the site said it had done. `acknowledged` is each visitor's reference, by e-mail address. */
export type Promises = { acknowledged: Map<string, string> } & Record<
  "corrected" | "edited" | "quoted" | "deleted",
  Set<string>
>;

/** One request at a receiver. Whole bodies would not fit in memory. */
export type Arrival = {
  id: string;
  bodyHash: string;
  verified: boolean;
  /** Whether the receiver answered 200. */
  isAccepted: boolean;
  type?: EventType;
  reference?: string;
  revision?: number;
  /** The same for every copy of one event, whatever its id. */
  event: string;
};

export type Evidence = Promises & {
  stored: ListedLead[];
  /** Each destination's requests, in the order of arrival. */
  receivers: { arrivals: Arrival[]; getsEveryEvent: boolean }[];
};

const countOf = <Item>(items: Iterable<Item>, isFaulty: (item: Item) => boolean): number =>
  [...items].filter(isFaulty).length;

/** Whether any revision was sent before the one before it had been accepted, or after a later one. */
export function isOutOfOrder(arrivals: Pick<Arrival, "revision" | "isAccepted">[]): boolean {
  let [latestSeen, latestAccepted] = [0, 0];
  return arrivals.some(({ revision, isAccepted }) => {
    if (!revision) return false;
    const isWrong = revision < latestSeen || revision > latestAccepted + 1;
    latestSeen = revision;
    if (isAccepted) latestAccepted = revision;
    return isWrong;
  });
}

function storageFaults({
  acknowledged,
  corrected,
  edited,
  quoted,
  deleted,
  stored,
}: Evidence): Record<string, number> {
  const leads = new Map(stored.map((lead) => [lead.reference, lead]));
  return {
    "Not stored": countOf(
      acknowledged,
      ([email, reference]) => !deleted.has(reference) && leads.get(reference)?.email !== email,
    ),
    "Stored twice": stored.length - new Set(stored.map(({ email }) => email)).size,
    "Corrections lost": countOf(
      corrected,
      (reference) =>
        !deleted.has(reference) && leads.get(reference)?.message !== corrections.at(-1)?.message,
    ),
    "Edits lost": countOf(edited, (reference) => leads.get(reference)?.city !== editedCity),
    "Sales lost": countOf(quoted, (reference) => leads.get(reference)?.wonCents !== 10_00),
    "Deleted, but still stored": countOf(deleted, (reference) => leads.has(reference)),
  };
}

function deliveryFaults(
  { stored, edited, quoted, deleted }: Evidence,
  { arrivals, getsEveryEvent }: Evidence["receivers"][number],
): Record<string, number> {
  const byLead = Map.groupBy(arrivals, ({ reference }) => reference);
  const accepted = (reference: string): Arrival[] =>
    byLead.get(reference)?.filter(({ isAccepted }) => isAccepted) ?? [];
  const untold = (references: Set<string>, wanted: EventType): number =>
    getsEveryEvent
      ? countOf(references, (reference) => !accepted(reference).some(({ type }) => type === wanted))
      : 0;
  const differing = (same: "event" | "id", part: "id" | "bodyHash"): number =>
    countOf(
      Map.groupBy(arrivals, (arrival) => arrival[same]).values(),
      (copies) => new Set(copies.map((copy) => copy[part])).size > 1,
    );

  return {
    "Not delivered": countOf(
      stored,
      ({ reference, revision }) =>
        new Set(accepted(reference).flatMap((arrival) => arrival.revision ?? [])).size !== revision,
    ),
    "Staff changes not delivered":
      untold(edited, "lead.updated") +
      untold(quoted, "quote.accepted") +
      untold(deleted, "lead.deleted"),
    "Out of order": countOf(byLead.values(), isOutOfOrder),
    "Sent under two ids": differing("event", "id"),
    "Sent with two bodies": differing("id", "bodyHash"),
    "Bad signatures": countOf(arrivals, ({ verified }) => !verified),
  };
}

/** Counts of what must not happen. All are zero in a drill that passes. */
export function audit(evidence: Evidence): Record<string, number> {
  const faults = storageFaults(evidence);
  for (const receiver of evidence.receivers)
    for (const [name, count] of Object.entries(deliveryFaults(evidence, receiver)))
      faults[name] = (faults[name] ?? 0) + count;
  return faults;
}
