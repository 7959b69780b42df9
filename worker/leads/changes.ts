import { changedAnswers, withSummary } from "#domain/lead/describe.ts";
import type { CallRequest } from "#domain/lead/record.ts";
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import type { Colleague } from "#domain/staff/team.ts";
import { theVisitor } from "#domain/staff/timeline.ts";
import { minute } from "#domain/time/durations.ts";
import { changeLead, type ChangeMade, type LeadChange } from "#worker/db/change-lead.ts";
import { database } from "#worker/db/database.ts";
import type { LeadRow, NewLead } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { addressed, callEvent, createdEvent, updatedEvent, type PlannedEvent } from "./events.ts";
export type Plan = Omit<LeadChange, "events" | "by"> & { events?: PlannedEvent[] };

/** Makes the change that `plan` gives, puts it on the timeline, and wakes the relay. A held lead emits no events. */
export async function applyPlan(
  invocation: Invocation,
  reference: string,
  plan: (lead: LeadRow) => Plan | null,
  by: string = theVisitor,
): Promise<ChangeMade | undefined> {
  const { env } = invocation;
  const made = await changeLead(database(env), reference, (lead) => {
    const planned = plan(lead);
    if (!planned) return null;
    const { set, events = [], happenings = [] } = planned;
    const { status = lead.status } = set;
    return {
      set,
      by,
      events: status === "held" ? [] : events.map((event) => addressed(env, event)),
      happenings:
        status === lead.status
          ? happenings
          : [...happenings, { kind: "status", from: lead.status, to: status }],
    };
  });
  wakeRelaysSoon(invocation, made?.queued ?? []);
  return made;
}

function update(lead: LeadRow, set: Plan["set"]): Plan {
  return { set, events: [updatedEvent({ ...lead, ...set })] };
}

// Each plan below gives `null` if the lead is already so.

/** `passed` is a repeat that passed the checks, whose verdict replaces the one that held the lead. */
export function release(lead: LeadRow, passed?: NewLead): Plan | null {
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

export function setStatus(lead: LeadRow, status: FollowUpStatus): Plan | null {
  // A held lead leaves that status only by release, which also sends it on.
  if (lead.status === "held" || lead.status === status) return null;
  return update(lead, {
    status,
    callDueAt: status === "won" || status === "lost" ? null : lead.callDueAt,
  });
}

export function markCallMade(lead: LeadRow): Plan | null {
  if (lead.callDueAt === null) return null;
  const status = lead.status === "new" ? "contacted" : lead.status;
  return { ...update(lead, { status, callDueAt: null }), happenings: [{ kind: "call_made" }] };
}

/** `shownId` is whose the page said it was, so that a stale page cannot take it from a colleague. */
export function assign(lead: LeadRow, to: Colleague | null, shownId: string | null): Plan | null {
  const assigneeId = to?.id ?? null;
  if (lead.assigneeId !== shownId || lead.assigneeId === assigneeId) return null;
  return { set: { assigneeId }, happenings: [{ kind: "assignment", to: to?.name ?? null }] };
}

export function setCall(lead: LeadRow, callRequest: CallRequest): Plan | null {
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

/** The sender has posted again: their answers replace the lead's, and their receipt lasts anew. */
export function correct(lead: LeadRow, posted: NewLead): Plan | null {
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
    events: [updatedEvent({ ...lead, data }), { ...createdEvent(data), unless: "lead.updated" }],
    happenings: [{ kind: "edit", changes: changedAnswers(lead.data, data) }],
  };
}
