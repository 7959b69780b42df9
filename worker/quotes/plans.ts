import { failure } from "#app/lib/result.ts";
import { documentOf } from "#domain/quotes/document.ts";
import type { QuoteDraft } from "#domain/quotes/draft.ts";
import type { PricedLine } from "#domain/quotes/pricing.ts";
import {
  markOfQuote,
  stateOn,
  type Acceptance,
  type QuoteDocument,
  type QuoteStanding,
} from "#domain/quotes/quote.ts";
import type { Business } from "#domain/site/site.ts";
import type { FollowUpStatus } from "#domain/staff/desk.ts";
import { followUpOn, takeStep, type Progress, type Work } from "#domain/staff/work.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { columnsOf, deskLead, workOf, type StoredLead } from "#worker/db/desk-lead.ts";
import type { Plan, Planned } from "#worker/leads/changes.ts";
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

/** Clears the reminder to chase the quote, and the copy that reopening the lead would bring back. */
function withQuoteEnded(work: Work, latestQuote: QuoteStanding): Work {
  return {
    ...work,
    latestQuote,
    quoteDueAt: null,
    setAside: work.setAside && { ...work.setAside, quoteDueAt: null },
  };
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
  if (status === "won")
    return failure(409, "This lead is won. To quote it again, move it back to Contacted first.");
  if (markOfQuote(last) !== shown) return overtaken;

  const number = `${lead.reference}-${Number(last?.number.split("-").at(-1) ?? 0) + 1}`;
  const replaces = last?.state === "issued" ? last.number : null;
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
      set: columnsOf({
        ...work,
        quoteDueAt,
        latestQuote: { number, state: "issued", totalCents, expiresOn },
      }),
      quote: { ending: { state: "replaced" }, issuing: { token, document, draft } },
      happenings: [{ kind: "quote_issued", number, totalCents }, ...happenings],
      action: { id: actionId },
      isUpdate: true,
    },
  };
}

export function withdrawPlan(lead: StoredLead, shown: string): Planned {
  const quote = lead.latestQuote;
  if (quote?.state === "withdrawn" && shown.startsWith(`${quote.number} `))
    return { ok: true, plan: null };
  if (quote?.state !== "issued" || markOfQuote(quote) !== shown) return overtaken;
  const { number, totalCents } = quote;
  return {
    ok: true,
    plan: {
      set: columnsOf(withQuoteEnded(workOf(lead), { ...quote, state: "withdrawn" })),
      quote: { ending: { state: "withdrawn" } },
      happenings: [{ kind: "quote_withdrawn", number, totalCents }],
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

/** Gives `null` unless this very quote is still open, which is what makes an acceptance happen once. */
export function acceptPlan(
  lead: StoredLead,
  document: QuoteDocument,
  acceptance: Acceptance,
): Plan | null {
  const { number, totalCents } = document;
  const quote = lead.latestQuote;
  const now = Date.parse(acceptance.at);
  if (quote?.number !== number || stateOn(officeDay(now), quote) !== "issued") return null;
  const { name, purchaseOrder } = acceptance;
  // If staff have won the lead already, their amount stands: they may have agreed it after the quote.
  const wonCents = lead.wonCents ?? totalCents;
  const won = withStatus({ ...workOf(lead), callDueAt: null }, now, "won", wonCents);
  const set = columnsOf({
    ...withQuoteEnded(won.work, { ...quote, state: "accepted", purchaseOrder }),
    // Due at once, so that staff who have no e-mail hear of it too.
    nextActionAt: now,
    // Winning a lead clears its requested call, but this buyer still expects it.
    callDueAt: lead.callDueAt,
  });
  return {
    set,
    quote: { ending: { state: "accepted", acceptance } },
    happenings: [
      { kind: "quote_accepted", number, totalCents, name, purchaseOrder },
      ...won.happenings,
    ],
    isUpdate: true,
    events: [acceptedEvent(deskLead({ ...lead, ...set, updatedAt: now }), document, acceptance)],
  };
}
