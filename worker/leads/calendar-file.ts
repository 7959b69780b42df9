import ical from "ical-generator";
import { failure } from "#app/lib/result.ts";
import { callNewsOf, slotLength } from "#domain/time/call-slots.ts";
import { refusal } from "#worker/api/json.ts";
import type { OwnLead } from "#worker/db/leads/receipts.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { siteOriginOf } from "#worker/settings.ts";

/** Times are in UTC, so no calendar can misread them. A moved call keeps its id and has a higher sequence. */
export async function calendarFile(
  invocation: Invocation,
  own: OwnLead | undefined,
): Promise<Response> {
  const { name, phone, hours } = (await freshEdition(invocation)).business;
  const { callAt } = callNewsOf(hours, own?.callDueAt ?? null, Date.now());
  if (!own || !callAt)
    return refusal(failure(404, "No call is requested, or this link has ended."));
  const { reference } = own.data;
  const start = new Date(callAt);
  const calendar = ical({ prodId: { company: "Lifeguard certification site", product: "Calls" } });
  calendar.createEvent({
    id: `call-${reference}@${new URL(siteOriginOf(invocation)).host}`,
    sequence: own.callRevision ?? 0,
    start,
    end: new Date(start.getTime() + slotLength),
    summary: `Call from ${name}`,
    description: `You asked us to call at this time. Your reference is ${reference}.${phone ? ` To change it, call ${phone}.` : ""}`,
  });
  return new Response(calendar.toString(), {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="call.ics"',
    },
  });
}
