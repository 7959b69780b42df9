import type { LeadData } from "#domain/lead/record.ts";
import type { EventType } from "#domain/staff/desk.ts";
import { afterReply, siteOriginOf, type Invocation } from "#worker/invocation.ts";
import { emailLead } from "#worker/notify/email.ts";
import { wakeRelaySoon } from "#worker/relay/wake.ts";

/** Tells the relay and staff of an event that is already safe in D1. */
export function announce(invocation: Invocation, type: EventType, lead: LeadData): void {
  wakeRelaySoon(invocation);
  afterReply(invocation, "email_failed", () =>
    emailLead(invocation.env, type, lead, siteOriginOf(invocation)),
  );
}
