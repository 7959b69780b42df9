import type { LeadEventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { listed, type DeskLead } from "#domain/staff/desk.ts";
import type { LeadEvent } from "#worker/db/outbox.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
/** An event, before the settings have said whether staff are e-mailed. */
export type PlannedEvent = Omit<LeadEvent, "isEmailed">;

function eventOf(
  type: LeadEventType,
  idSuffix: string,
  data: { reference: string },
  at: number = Date.now(),
): PlannedEvent {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  return { id: `msg_${data.reference}_${idSuffix}`, type, at, body, unless: null };
}

export function createdEvent(data: LeadData, at?: number): PlannedEvent {
  const { revision = 1 } = data;
  return eventOf("lead.created", revision > 1 ? `created_${revision}` : "created", data, at);
}

export function callEvent(data: LeadData, callRevision: number): PlannedEvent {
  return eventOf("lead.call_requested", `call_${callRevision}`, data);
}

/** `lead` has its change made, but the version that it was read at. */
export function updatedEvent(lead: DeskLead): PlannedEvent {
  return eventOf("lead.updated", `updated_${lead.version + 1}`, listed(lead));
}

export function addressed(env: Env, event: PlannedEvent): LeadEvent {
  return { ...event, isEmailed: readSettings(env).isEmailOn };
}
