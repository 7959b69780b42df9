import type { EventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import type { LeadEvent } from "#worker/db/outbox.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";
import { emailLead } from "#worker/notify/email.ts";
import { wakeRelaySoon } from "#worker/relay/wake.ts";
import { siteOriginOf } from "#worker/settings.ts";
function eventOf(type: EventType, idSuffix: string, data: LeadData, at: number): LeadEvent {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  return { id: `msg_${data.reference}_${idSuffix}`, type, at, body };
}

export function createdEvent(data: LeadData, at: number = Date.now()): LeadEvent {
  const { revision = 1 } = data;
  return eventOf("lead.created", revision > 1 ? `created_${revision}` : "created", data, at);
}

export function callEvent(data: LeadData, callRevision: number): LeadEvent {
  return eventOf("lead.call_requested", `call_${callRevision}`, data, Date.now());
}

/** Tells the relay and staff of events that are already safe in D1. */
export function announce(invocation: Invocation, events: LeadEvent[], lead: LeadData): void {
  for (const { type } of events) {
    wakeRelaySoon(invocation);
    afterReply(invocation, "email_failed", () =>
      emailLead(invocation.env, type, lead, siteOriginOf(invocation)),
    );
  }
}
