import ical from "ical-generator";
import { failure } from "#app/lib/result.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { slotLength } from "#domain/time/call-slots.ts";
import { refusal } from "#worker/api/refusal.ts";
import { database } from "#worker/db/database.ts";
import { findLead } from "#worker/db/desk-lead.ts";
import { freshEdition } from "#worker/edition/fresh-edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { siteOriginOf } from "#worker/settings.ts";

/** Times are in UTC, so no calendar can misread them. A moved call keeps its id and has a higher sequence. */
export async function calendarFile(
  invocation: Invocation,
  lead: LeadData | undefined,
): Promise<Response> {
  if (!lead?.callRequest)
    return refusal(failure(404, "No call is requested, or this link has ended."));
  const { name, phone } = (await freshEdition(invocation)).business;
  const start = new Date(lead.callRequest.at);
  const calendar = ical({ prodId: { company: "Lifeguard certification site", product: "Calls" } });
  calendar.createEvent({
    id: `call-${lead.reference}@${new URL(siteOriginOf(invocation)).host}`,
    sequence: (await findLead(database(invocation.env), lead.reference))?.callRevision ?? 0,
    start,
    end: new Date(start.getTime() + slotLength),
    summary: `Call from ${name}`,
    description: `You asked us to call at this time. Your reference is ${lead.reference}.${phone ? ` To change it, call ${phone}.` : ""}`,
  });
  return new Response(calendar.toString(), {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="call.ics"',
    },
  });
}
