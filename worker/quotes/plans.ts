import { failure } from "#app/lib/result.ts";
import { documentOf } from "#domain/quotes/document.ts";
import type { QuoteDraft } from "#domain/quotes/draft.ts";
import type { PricedLine } from "#domain/quotes/pricing.ts";
import {
  isInForce,
  markOfQuote,
  stateOn,
  type Acceptance,
  type QuoteDocument,
} from "#domain/quotes/quote.ts";
import type { Business } from "#domain/site/site.ts";
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import {
  followUpOn,
  quoteWithdrawn,
  takeStep,
  withQuoteEnded,
  type Progress,
  type Work,
} from "#domain/staff/work.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { columnsOf, deskLead, workOf, type StoredLead } from "#worker/db/desk-lead.ts";
import { nothingToDo, type Plan, type Planned } from "#worker/leads/changes.ts";
import { acceptedEvent, quoteMailEvent } from "#worker/leads/events.ts";

const chaseDaysAhead = 3;

const overtaken = failure(
  409,
  "This lead's quote has just changed, so nothing was done. Look at it again.",
);

function withStatus(work: Work, now: number, status: FollowUpStatus, wonCents?: number): Progress {
  const moved = takeStep(work, { intent: "status", status, wonCents }, { now });
  return moved.ok ? moved : { work, happenings: [] };
}

export type Issue = {
  token: string;
  draft: QuoteDraft;
  lines: PricedLine[];
  expiresOn: string;
  shown: string;
  actionId: string;
};

export function issuePlan(
  business: Business,
  lead: StoredLead,
  { token, draft, lines, expiresOn, shown, actionId }: Issue,
): Planned {
  const { latestQuote: last, status } = lead;
  if (status === "held") return failure(409, "This lead is held. Release it first.");
  if (status === "won" && last?.state !== "accepted")
    return failure(409, "This lead is won. To quote it again, move it back to Contacted first.");
  if (markOfQuote(last) !== shown) return overtaken;

  const number = `${lead.reference}-${Number(last?.number.split("-").at(-1) ?? 0) + 1}`;
  const replaces = last && isInForce(last) ? last.number : null;
  const document = documentOf(business, lead.data, {
    number,
    issuedOn: officeDay(Date.now()),
    expiresOn,
    replaces,
    way: draft.way,
    lines,
  });
  const { totalCents } = document;
  const { work, happenings } = withStatus(workOf(lead), Date.now(), "contacted");
  const quoteDueAt = followUpOn(addDays(expiresOn, -chaseDaysAhead));
  return {
    ok: true,
    plan: {
      set: {
        ...columnsOf({
          ...work,
          quoteDueAt,
          latestQuote: { number, state: "issued", totalCents, expiresOn },
        }),
        isChangeDeclined: false,
      },
      quote: { issuing: { token, document, draft } },
      happenings: [{ kind: "quote_issued", number, totalCents }, ...happenings],
      action: { id: actionId },
      isUpdate: true,
    },
  };
}

/** Withdrawing an accepted quote cancels its sale, so the lead is open again. */
export function withdrawPlan(lead: StoredLead, shown: string): Planned {
  const quote = lead.latestQuote;
  if (quote?.state === "withdrawn" && shown.startsWith(`${quote.number} `)) return nothingToDo;
  if (!quote || !isInForce(quote) || markOfQuote(quote) !== shown) return overtaken;
  const withdrawn = quoteWithdrawn(workOf(lead), quote);
  const { work, happenings } =
    quote.state === "accepted" && lead.status === "won"
      ? withStatus(withdrawn.work, Date.now(), "contacted")
      : { work: withdrawn.work, happenings: [] };
  return {
    ok: true,
    plan: {
      set: columnsOf(work),
      happenings: [...withdrawn.happenings, ...happenings],
      isUpdate: true,
    },
  };
}

export function emailPlan(lead: StoredLead, shown: string, actionId: string): Planned {
  const quote = lead.latestQuote;
  if (lead.isSample) return failure(409, "A made-up lead is never e-mailed.");
  if (!quote || markOfQuote(quote) !== shown) return overtaken;
  if (stateOn(officeDay(Date.now()), quote) !== "issued")
    return failure(409, "This quote can no longer be accepted. Revise it first.");
  const { number, totalCents } = quote;
  return {
    ok: true,
    plan: {
      set: {},
      events: [quoteMailEvent(lead, number)],
      happenings: [{ kind: "quote_emailed", number, totalCents }],
      action: { id: actionId },
    },
  };
}

/** It does nothing unless this very quote is still open, which is what makes an acceptance happen once. */
export function acceptPlan(
  lead: StoredLead,
  document: QuoteDocument,
  acceptance: Acceptance,
): Planned {
  const { number, totalCents } = document;
  const quote = lead.latestQuote;
  const now = Date.parse(acceptance.at);
  if (quote?.number !== number || stateOn(officeDay(now), quote) !== "issued") return nothingToDo;
  const { name, purchaseOrder } = acceptance;
  const won = withStatus({ ...workOf(lead), callDueAt: null }, now, "won", totalCents);
  const set = columnsOf({
    ...withQuoteEnded(won.work, { ...quote, state: "accepted", purchaseOrder }),
    // Due at once, so that staff who have no e-mail hear of it too.
    nextActionAt: now,
    // Winning a lead clears its requested call, but this buyer still expects it.
    callDueAt: lead.callDueAt,
  });
  const plan: Plan = {
    set,
    quote: { acceptance },
    happenings: [
      { kind: "quote_accepted", number, totalCents, name, purchaseOrder },
      ...won.happenings,
    ],
    isUpdate: true,
    events: [acceptedEvent(deskLead({ ...lead, ...set, updatedAt: now }), document, acceptance)],
  };
  return { ok: true, plan };
}
