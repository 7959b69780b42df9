import { pick } from "#app/lib/pick.ts";
import type { QueuedType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { quoteMailSuffix, type Acceptance, type QuoteDocument } from "#domain/quotes/quote.ts";
import { listed, type DeskLead } from "#domain/staff/desk.ts";
import type { StoredLead } from "#worker/db/desk-lead.ts";
import type { LeadEvent } from "#worker/db/outbox.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";

/** An event, before the settings have said whether staff are e-mailed. */
export type PlannedEvent = Omit<LeadEvent, "isEmailed">;

const idOf = (reference: string, suffix: string): string => `msg_${reference}_${suffix}`;

function eventOf(
  type: QueuedType,
  idSuffix: string,
  data: { reference: string } & Record<string, unknown>,
  at: number = Date.now(),
): PlannedEvent {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  return { id: idOf(data.reference, idSuffix), type, at, body, unless: null };
}

export function createdEvent(data: LeadData, at?: number): PlannedEvent {
  const { revision = 1 } = data;
  return eventOf("lead.created", revision > 1 ? `created_${revision}` : "created", data, at);
}

export function callEvent(data: LeadData, callRevision: number): PlannedEvent {
  const event = eventOf("lead.call_requested", `call_${callRevision}`, data);
  return { ...event, supersedes: idOf(data.reference, `call_${callRevision - 1}`) };
}

export function cancelledEvent(data: LeadData, callRevision: number): PlannedEvent {
  const event = eventOf("lead.call_cancelled", `cancelled_${callRevision}`, data);
  return { ...event, supersedes: idOf(data.reference, `call_${callRevision}`) };
}

/** `lead` has the new values, but still the version from before the change. */
export function updatedEvent(lead: DeskLead): PlannedEvent {
  return eventOf("lead.updated", `updated_${lead.version + 1}`, listed(lead));
}

/** The lead's summary is left out: with the quote beside it, the largest body could not be restored from a backup. */
export function acceptedEvent(
  lead: DeskLead,
  document: QuoteDocument,
  acceptance: Acceptance,
): PlannedEvent {
  const { formSummary: _, ...rest } = listed(lead);
  const quote = {
    ...pick(document, [
      "number",
      "issuedOn",
      "expiresOn",
      "way",
      "lines",
      "listCents",
      "savingCents",
      "totalCents",
    ]),
    acceptance,
  };
  return eventOf("quote.accepted", `accepted_${quote.number}`, {
    reference: rest.reference,
    lead: rest,
    quote,
  });
}

export function quoteMailEvent({ reference, version }: StoredLead, number: string): PlannedEvent {
  return eventOf("quote.emailed", quoteMailSuffix(number) + version, { reference, number });
}

export function withEmailFlag(env: Env, event: PlannedEvent): LeadEvent {
  return { ...event, isEmailed: readSettings(env).isEmailOn };
}
