import { failure } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { carriedOver, keepingStaffEdits } from "#domain/lead/correction.ts";
import { changedAnswers, withSummary } from "#domain/lead/describe.ts";
import { orderFields } from "#domain/lead/edit.ts";
import type { CallRequest } from "#domain/lead/lead.ts";
import { maxVisitorChanges } from "#domain/lead/submission.ts";
import type { StoredLead } from "#domain/staff/desk.ts";
import { isOrderSettled } from "#domain/staff/work.ts";
import { minute } from "#domain/time/durations.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { callEvent, cancelledEvent, createdEvent } from "./events.ts";
import { hold, linksReason } from "./holding.ts";
import { together, type Plan, type Planned } from "./plan.ts";

const changedTooOften = failure(
  409,
  `This request has been changed ${maxVisitorChanges} times, which is the most that we take online. We still have it as it was. Please call or write to us.`,
);

function counted({ visitorChanges }: StoredLead, plan: Plan): Planned {
  if (visitorChanges >= maxVisitorChanges) return changedTooOften;
  return { ...plan, ok: true, set: { ...plan.set, visitorChanges: visitorChanges + 1 } };
}

export function setCall(lead: StoredLead, now: number, callRequest: CallRequest): Planned {
  const callDueAt = Date.parse(callRequest.at);
  if (lead.work.callDueAt === callDueAt && lead.data.callRequest?.phone === callRequest.phone)
    return null;
  const data = withSummary({ ...lead.data, callRequest });
  const callRevision = (lead.callRevision ?? 0) + 1;
  return counted(lead, {
    set: { data, callRevision, cancelledCallPhone: null },
    work: { callDueAt },
    isUpdate: true,
    updateUnless: "lead.call_requested",
    events: [callEvent(data, callRevision, now)],
    activities: [{ kind: "call_requested", callAt: callRequest.at }],
  });
}

/** Never refused. It needs no limit of its own, since each one follows a request. */
export function cancelCall(lead: StoredLead, now: number): Planned {
  const { callRequest, ...rest } = lead.data;
  if (!callRequest) return null;
  const data = withSummary(rest);
  const { setAside } = lead.work;
  return {
    ok: true,
    set: { data, cancelledCallPhone: callRequest.phone },
    work: { callDueAt: null, setAside: setAside && { ...setAside, callDueAt: null } },
    isUpdate: true,
    events: [cancelledEvent(data, lead.callRevision ?? 0, now)],
    activities: [{ kind: "call_cancelled", phone: callRequest.phone }],
  };
}

/** Otherwise spam could be sent as a correction to a harmless lead. */
function holdIfLinksAdded(before: StoredLead, after: StoredLead, now: number): Planned {
  const reason = !linksReason(before.data) && linksReason(after.data);
  const held = reason && after.work.status === "new" ? hold(after, now, reason) : null;
  return held?.ok ? held : null;
}

/**
 * The sender has posted again, and their receipt is extended. Their answers replace the stored ones, but for any
 * that staff have edited and an order that is settled. A change to those is put to staff, on today's list.
 */
export function correct(
  lead: StoredLead,
  now: number,
  catalogue: Catalogue,
  posted: Pick<StoredLead, "data" | "fingerprint" | "receiptSecret" | "receiptExpiresAt">,
): Planned {
  // A receipt that has ended gets a new secret, so that an old cookie stays dead.
  const { receiptSecret } = lead.receiptExpiresAt > now ? lead : posted;
  const receipt = { receiptSecret, receiptExpiresAt: posted.receiptExpiresAt };
  // The same answers change only the receipt, and a minute's extension is not worth a write.
  const isReceiptRecent = posted.receiptExpiresAt - lead.receiptExpiresAt < minute;
  if (lead.fingerprint === posted.fingerprint)
    return isReceiptRecent ? null : { ok: true, set: receipt };

  const { reference, submittedAt, attribution, botCheck, repeatOf, revision = 1 } = lead.data;
  const sent = carriedOver(catalogue, lead.data, {
    ...posted.data,
    reference,
    submittedAt,
    attribution,
    botCheck,
    repeatOf,
    consentAt: posted.data.consentAt && (lead.data.consentAt ?? posted.data.consentAt),
    revision: revision + 1,
  });
  const kept = [
    ...(lead.staffEdits ?? []),
    ...(isOrderSettled(lead.work, officeDay(now)) ? orderFields : []),
  ];
  const data = withSummary(
    kept.length > 0 ? keepingStaffEdits(catalogue, lead.data, sent, kept) : sent,
    catalogue,
  );
  const [changes, declined] = [changedAnswers(lead.data, data), changedAnswers(data, sent)];
  const isChangeDeclined = declined.length > 0;
  const isApplied = changes.length > 0 || kept.length === 0;
  const correction = counted(lead, {
    set: {
      ...receipt,
      fingerprint: posted.fingerprint,
      isChangeDeclined,
      ...(isApplied && { data }),
    },
    work: isChangeDeclined ? { nextActionAt: Math.min(lead.work.nextActionAt ?? now, now) } : {},
    isUpdate: isApplied || isChangeDeclined,
    events: isApplied ? [{ ...createdEvent(data, now), unless: "lead.updated" }] : [],
    activities: [
      ...(isApplied ? [{ kind: "edit", changes } as const] : []),
      ...(isChangeDeclined ? [{ kind: "edit_declined", changes: declined } as const] : []),
    ],
  });
  return together(
    () => correction,
    (after) => holdIfLinksAdded(lead, after, now),
  )(lead, now);
}
