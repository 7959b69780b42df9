import type { Result } from "#app/lib/result.ts";
import { carriedOver, keepingStaffEdits } from "#domain/lead/correction.ts";
import { changedAnswers, withSummary } from "#domain/lead/describe.ts";
import type { CallRequest } from "#domain/lead/record.ts";
import type { PriceBook } from "#domain/pricing/price-book.ts";
import { theVisitor, type Happening } from "#domain/staff/timeline.ts";
import { minute } from "#domain/time/durations.ts";
import { changeLeads, type ChangeMade, type LeadChange } from "#worker/db/change-lead.ts";
import { database } from "#worker/db/database.ts";
import { deskLead, type StoredLead } from "#worker/db/desk-lead.ts";
import { hasReference, type LeadChoice } from "#worker/db/lead-filters.ts";
import type { NewLead } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import {
  withEmailFlag,
  callEvent,
  cancelledEvent,
  createdEvent,
  updatedEvent,
  type PlannedEvent,
} from "./events.ts";

export type Plan = Partial<Pick<LeadChange, "happenings" | "action" | "quote">> &
  Pick<LeadChange, "set"> & {
    /** Whether `lead.updated` is sent, ahead of any other events. */
    isUpdate?: boolean;
    events?: PlannedEvent[];
  };

/** What staff ask of one lead: a plan, `null` if it is already so, or a refusal. */
export type Planned = Result<{ plan: Plan | null }>;

/** Makes the change that `plan` gives to each lead, puts it on the timeline, and wakes the relay. A held lead emits no events. */
export async function applyToEach(
  invocation: Invocation,
  which: LeadChoice,
  plan: (lead: StoredLead) => Plan | null,
  by: string,
): Promise<ChangeMade[]> {
  const { env } = invocation;
  const made = await changeLeads(database(env), which, (lead) => {
    const planned = plan(lead);
    if (!planned) return null;
    const { events = [], happenings = [], action, quote } = planned;
    const set = { ...planned.set, ...(happenings.length > 0 && { updatedAt: Date.now() }) };
    const after = { ...lead, ...set };
    const sent = planned.isUpdate ? [updatedEvent(deskLead(after)), ...events] : events;
    return {
      set,
      by,
      action,
      quote,
      happenings,
      events: after.status === "held" ? [] : sent.map((event) => withEmailFlag(env, event)),
    };
  });
  wakeRelaysSoon(
    invocation,
    made.flatMap(({ queued }) => queued),
  );
  return made;
}

/** Gives `undefined` if there is no such lead. */
export async function applyPlan(
  invocation: Invocation,
  reference: string,
  plan: (lead: StoredLead) => Plan | null,
  by: string = theVisitor,
): Promise<ChangeMade | undefined> {
  return (await applyToEach(invocation, hasReference(reference), plan, by))[0];
}

// Each plan below gives `null` if the lead is already so.

/** `passed` is a repeat that passed the checks, whose verdict replaces the one that held the lead. */
export function release(lead: StoredLead, passed?: NewLead): Plan | null {
  if (lead.status !== "held") return null;
  const data = { ...lead.data, botCheck: (passed ?? lead).data.botCheck };
  return {
    set: { status: "new", heldReason: null, botCheckFault: (passed ?? lead).botCheckFault, data },
    events: [
      createdEvent(data),
      ...(lead.callRevision && data.callRequest ? [callEvent(data, lead.callRevision)] : []),
    ],
    happenings: [{ kind: "status", from: "held", to: "new" }],
  };
}

export function setCall(lead: StoredLead, callRequest: CallRequest): Plan | null {
  const earlier = lead.data.callRequest;
  if (earlier?.at === callRequest.at && earlier.phone === callRequest.phone) return null;
  const data = withSummary({ ...lead.data, callRequest });
  const callRevision = (lead.callRevision ?? 0) + 1;
  return {
    set: { data, callRevision, callDueAt: Date.parse(callRequest.at) },
    events: [callEvent(data, callRevision)],
    happenings: [{ kind: "call_requested", callAt: callRequest.at }],
  };
}

export function cancelCall(lead: StoredLead): Plan | null {
  const { callRequest, ...rest } = lead.data;
  if (!callRequest) return null;
  const data = withSummary(rest);
  return {
    set: {
      data,
      callDueAt: null,
      setAside: lead.setAside && { ...lead.setAside, callDueAt: null },
    },
    isUpdate: true,
    events: [cancelledEvent(data, lead.callRevision ?? 0)],
    happenings: [{ kind: "call_cancelled", phone: callRequest.phone }],
  };
}

/** The sender has posted again. Their answers replace any that staff have not edited, and their receipt is extended. */
export function correct(prices: PriceBook, lead: StoredLead, posted: NewLead): Plan | null {
  // A receipt that has ended gets a new secret, so that an old cookie stays dead.
  const { receiptSecret } = lead.receiptExpiresAt > Date.now() ? lead : posted;
  const receipt = { receiptSecret, receiptExpiresAt: posted.receiptExpiresAt };
  // The same answers change only the receipt, and a minute's extension is not worth a write.
  const isReceiptRecent = posted.receiptExpiresAt - lead.receiptExpiresAt < minute;
  if (lead.fingerprint === posted.fingerprint) return isReceiptRecent ? null : { set: receipt };

  const { reference, submittedAt, attribution, botCheck, repeatOf, revision = 1 } = lead.data;
  const sent = carriedOver(lead.data, {
    ...posted.data,
    reference,
    submittedAt,
    attribution,
    botCheck,
    repeatOf,
    consentAt: posted.data.consentAt && (lead.data.consentAt ?? posted.data.consentAt),
    revision: revision + 1,
  });
  const data = withSummary(
    lead.staffEdits ? keepingStaffEdits(prices, lead.data, sent, lead.staffEdits) : sent,
  );
  const changes = changedAnswers(lead.data, data);
  const declined = changedAnswers(data, sent);
  const set = { ...receipt, fingerprint: posted.fingerprint };
  const record: Happening[] =
    declined.length > 0 ? [{ kind: "edit_declined", changes: declined }] : [];
  if (lead.staffEdits && changes.length === 0) return { set, happenings: record };
  return {
    set: { ...set, data },
    isUpdate: true,
    events: [{ ...createdEvent(data), unless: "lead.updated" }],
    happenings: [{ kind: "edit", changes }, ...record],
  };
}
