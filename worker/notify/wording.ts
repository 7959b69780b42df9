import type { EventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";

const eventTitles: Record<EventType, string> = {
  "lead.created": "New lead",
  "lead.call_requested": "Call requested",
  test: "Test lead",
};

/** Holds nothing that a visitor typed, so it is safe in a header and in markup. */
export function eventTitle(
  type: EventType,
  { reference, botCheck, revision = 1 }: LeadData,
): string {
  const title = type === "lead.created" && revision > 1 ? "Corrected lead" : eventTitles[type];
  return `${title} ${reference}${botCheck === "unverified" ? " (not checked for bots)" : ""}`;
}

export function leadLink(origin: string, type: EventType, { reference }: LeadData): string {
  return type === "test" ? `${origin}/staff` : `${origin}/staff/leads/${reference}`;
}
