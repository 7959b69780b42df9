import type { EventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";

const eventTitles: Record<EventType, string> = {
  "lead.created": "New lead",
  "lead.call_requested": "Call requested",
  "lead.updated": "Changed lead",
  "lead.deleted": "Deleted lead",
  test: "Test lead",
  notice: "Notice",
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
  return type === "test" || type === "lead.deleted"
    ? `${origin}/staff`
    : `${origin}/staff/leads/${reference}`;
}

/** The site's address, for links in a message. */
export function originFor(env: Env, { savedFromOrigin }: DestinationRow): string {
  return readSettings(env).siteOrigin ?? savedFromOrigin ?? "";
}
