import type { EventType } from "#domain/delivery/delivery.ts";
import { leadHeadline } from "#domain/lead/describe.ts";
import type { Lead } from "#domain/lead/lead.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { AcceptedQuote } from "#domain/quotes/quote.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";

const eventTitles: Record<EventType, string> = {
  "lead.created": "New lead",
  "lead.call_requested": "Call requested",
  "lead.call_cancelled": "Call cancelled",
  "lead.updated": "Changed lead",
  "lead.deleted": "Deleted lead",
  "quote.accepted": "Quote accepted for",
  "quote.emailed": "Quote e-mailed for",
  test: "Test lead",
  notice: "Notice",
};

/** Holds nothing that a visitor typed, so it is safe in a header and in markup. */
function eventTitle(type: EventType, { reference, botCheck, revision = 1 }: Lead): string {
  const title = type === "lead.created" && revision > 1 ? "Corrected lead" : eventTitles[type];
  return `${title} ${reference}${botCheck === "unverified" ? " (not checked for bots)" : ""}`;
}

/** An event, for staff to read. `lead` is missing once it is deleted. */
type News = { title: string; path: string; summary: string; lead?: Lead & { status?: LeadStatus } };

export function newsOf(body: string): News {
  const { type, data } = JSON.parse(body);
  const path =
    type === "test" || type === "lead.deleted" ? "/staff" : `/staff/leads/${data.reference}`;
  if (type !== "quote.accepted")
    return {
      title: eventTitle(type, data),
      path,
      summary: data.formSummary,
      lead: type === "lead.deleted" ? undefined : data,
    };
  const { lead, quote }: AcceptedQuote = data;
  const { name, purchaseOrder } = quote.acceptance;
  const summary = [
    `Quote: ${quote.number}`,
    `Total: ${formatMoney(quote.totalCents)}`,
    `For: ${leadHeadline(lead).who}`,
    `Accepted by: ${name}`,
    `Purchase order: ${purchaseOrder || "None"}`,
  ];
  return {
    title: eventTitle(type, lead),
    path,
    summary: summary.join("\n"),
    lead: { ...lead, quote: undefined },
  };
}

/** The site's address, for links in a message. */
export function originFor(env: Env, { savedFromOrigin }: DestinationRow): string {
  return readSettings(env).siteOrigin ?? savedFromOrigin ?? "";
}
