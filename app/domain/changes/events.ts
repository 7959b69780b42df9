import { pick } from "#app/lib/objects.ts";
import type { LeadEventType, QueuedType } from "#domain/delivery/delivery.ts";
import type { Lead } from "#domain/lead/lead.ts";
import { quoteMailSuffix, type Acceptance, type QuoteDocument } from "#domain/quotes/quote.ts";
import { listed, type DeskLead } from "#domain/staff/desk.ts";

/** `id` is the `webhook-id`, and `body` is sent as it is. */
export type PlannedEvent = {
  id: string;
  type: QueuedType;
  at: number;
  body: string;
  /** A destination that asks for this other event gets that one in its place. */
  unless: LeadEventType | null;
  /** It goes only to destinations that have had an earlier event of the lead. */
  isForThoseTold?: boolean;
  /** The id of an earlier event, which is dropped wherever it has not been delivered. */
  supersedes?: string;
};

const idOf = (reference: string, suffix: string): string => `msg_${reference}_${suffix}`;

function eventOf(
  type: QueuedType,
  idSuffix: string,
  data: { reference: string } & Record<string, unknown>,
  at: number,
): PlannedEvent {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  return { id: idOf(data.reference, idSuffix), type, at, body, unless: null };
}

export function createdEvent(data: Lead, at: number): PlannedEvent {
  const { revision = 1 } = data;
  return eventOf("lead.created", revision > 1 ? `created_${revision}` : "created", data, at);
}

export function callEvent(data: Lead, callRevision: number, at: number): PlannedEvent {
  const event = eventOf("lead.call_requested", `call_${callRevision}`, data, at);
  return { ...event, supersedes: idOf(data.reference, `call_${callRevision - 1}`) };
}

export function cancelledEvent(data: Lead, callRevision: number, at: number): PlannedEvent {
  const event = eventOf("lead.call_cancelled", `cancelled_${callRevision}`, data, at);
  return { ...event, supersedes: idOf(data.reference, `call_${callRevision}`) };
}

/** `lead` has the new values, but still the version from before the change. */
export function updatedEvent(lead: DeskLead, at: number): PlannedEvent {
  return eventOf("lead.updated", `updated_${lead.version + 1}`, listed(lead), at);
}

/** The lead's summary is left out: with the quote beside it, the largest body could not be restored from a backup. */
export function acceptedEvent(
  lead: DeskLead,
  document: QuoteDocument,
  acceptance: Acceptance,
  at: number,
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
  const data = { reference: rest.reference, lead: rest, quote };
  return eventOf("quote.accepted", `accepted_${quote.number}`, data, at);
}

export function quoteMailEvent(lead: DeskLead, number: string, at: number): PlannedEvent {
  const data = { reference: lead.data.reference, number };
  return eventOf("quote.emailed", quoteMailSuffix(number) + lead.version, data, at);
}
