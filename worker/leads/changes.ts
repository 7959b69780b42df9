import { earlierAnswers, withSummary } from "#domain/lead/describe.ts";
import type { CallRequest } from "#domain/lead/record.ts";
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import { minute } from "#domain/time/durations.ts";
import type { LeadChange } from "#worker/db/change-lead.ts";
import type { LeadRow, NewLead } from "#worker/db/schema.ts";
import { callEvent, createdEvent } from "./events.ts";
// Each of these plans a change for `changeLead`, or gives `null` if the lead is already so.

/** `passed` is a repeat that passed the checks, whose verdict replaces the one that held the lead. */
export function release(lead: LeadRow, passed?: NewLead): LeadChange | null {
  if (lead.status !== "held") return null;
  const data = { ...lead.data, botCheck: (passed ?? lead).data.botCheck };
  return {
    set: { status: "new", heldReason: null, botCheckFault: (passed ?? lead).botCheckFault, data },
    events: [
      createdEvent(data),
      ...(lead.callRevision ? [callEvent(data, lead.callRevision)] : []),
    ],
  };
}

export function setStatus(lead: LeadRow, status: FollowUpStatus): LeadChange | null {
  // A held lead leaves that status only by release, which also sends it on.
  if (lead.status === "held" || lead.status === status) return null;
  return {
    set: { status, callDueAt: status === "won" || status === "lost" ? null : lead.callDueAt },
  };
}

export function markCallMade(lead: LeadRow): LeadChange | null {
  if (lead.callDueAt === null) return null;
  return { set: { status: lead.status === "new" ? "contacted" : lead.status, callDueAt: null } };
}

export function setCall(lead: LeadRow, callRequest: CallRequest): LeadChange | null {
  const earlier = lead.data.callRequest;
  if (earlier?.at === callRequest.at && earlier.phone === callRequest.phone) return null;
  const data = withSummary({ ...lead.data, callRequest });
  const callRevision = (lead.callRevision ?? 0) + 1;
  return {
    set: { data, callRevision, callDueAt: Date.parse(callRequest.at) },
    events: lead.status === "held" ? [] : [callEvent(data, callRevision)],
  };
}

/** The sender has posted again: their answers replace the lead's, and their receipt lasts anew. */
export function correct(lead: LeadRow, posted: NewLead): LeadChange | null {
  // A receipt that has ended gets a new secret, so that an old cookie stays dead.
  const { receiptSecret } = lead.receiptExpiresAt > Date.now() ? lead : posted;
  const receipt = { receiptSecret, receiptExpiresAt: posted.receiptExpiresAt };
  const isFresh = posted.receiptExpiresAt - lead.receiptExpiresAt < minute;
  if (lead.fingerprint === posted.fingerprint) return isFresh ? null : { set: receipt };

  const {
    reference,
    submittedAt,
    attribution,
    botCheck,
    callRequest,
    repeatOf,
    revision = 1,
  } = lead.data;
  const data = withSummary({
    ...posted.data,
    reference,
    submittedAt,
    attribution,
    botCheck,
    callRequest,
    repeatOf,
    consentAt: posted.data.consentAt && (lead.data.consentAt ?? posted.data.consentAt),
    revision: revision + 1,
  });
  return {
    set: { ...receipt, data, fingerprint: posted.fingerprint },
    events: lead.status === "held" ? [] : [createdEvent(data)],
    earlier: earlierAnswers(lead.data, data),
  };
}
