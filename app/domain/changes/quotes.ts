import { failure } from "#app/lib/result.ts";
import type { Edition } from "#domain/edition/business.ts";
import { maxCents } from "#domain/input/numbers.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { documentOf } from "#domain/quotes/document.ts";
import { draftSchema } from "#domain/quotes/draft.ts";
import { readyDraft, sumLines } from "#domain/quotes/pricing.ts";
import {
  isInForce,
  shownQuoteOf,
  stateOn,
  type Acceptance,
  type QuoteDocument,
} from "#domain/quotes/quote.ts";
import type { FollowUpStatus, StoredLead } from "#domain/staff/desk.ts";
import {
  followUpOn,
  quoteWithdrawn,
  takeStep,
  withQuoteEnded,
  type Progress,
  type Work,
} from "#domain/staff/work.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { acceptedEvent, quoteMailEvent } from "./events.ts";
import { applied, type Planned } from "./plan.ts";

const chaseDaysAhead = 3;

const overtaken = failure(
  409,
  "This lead's quote has just changed, so nothing was done. Look at it again.",
);

function withStatus(work: Work, now: number, status: FollowUpStatus, wonCents?: number): Progress {
  const moved = takeStep(work, { intent: "status", status, wonCents }, { now });
  return moved.ok ? moved : { work, activities: [] };
}

/** What the editor posts: its draft, and the lead's quote and the total as it showed them. */
export type QuoteForm = { draft: unknown; shownQuote: string; shownCents: number };

export function issuePlan(
  lead: StoredLead,
  now: number,
  { catalogue, business }: Edition,
  form: QuoteForm,
  token: string,
): Planned {
  const { data: draft } = draftSchema.safeParse(form.draft);
  if (!draft) return failure(400, "The quote could not be read. Reload the page.");
  const ready = readyDraft(catalogue, draft, officeDay(now));
  if (!ready.ok) return ready;
  const { lines, expiresOn } = ready;
  const { totalCents } = sumLines(lines);
  if (totalCents > maxCents) return failure(400, "That total is too large for one quote.");
  if (totalCents !== form.shownCents)
    return failure(
      409,
      `A price has just changed, and the total is now ${formatMoney(totalCents)}. Check it, and issue the quote again.`,
    );

  const { latestQuote: last, status } = lead.work;
  if (status === "held") return failure(409, "This lead is held. Release it first.");
  if (status === "won" && last?.state !== "accepted")
    return failure(409, "This lead is won. To quote it again, move it back to Contacted first.");
  if (shownQuoteOf(last) !== form.shownQuote) return overtaken;

  const number = `${lead.data.reference}-${Number(last?.number.split("-").at(-1) ?? 0) + 1}`;
  const replaces = last && isInForce(last) ? last.number : null;
  const document = documentOf(business, lead.data, {
    number,
    issuedOn: officeDay(now),
    expiresOn,
    replaces,
    way: draft.way,
    lines,
  });
  const { work, activities } = withStatus(lead.work, now, "contacted");
  return {
    ok: true,
    set: { isChangeDeclined: false },
    work: {
      ...work,
      quoteDueAt: followUpOn(addDays(expiresOn, -chaseDaysAhead)),
      latestQuote: { number, state: "issued", totalCents, expiresOn },
    },
    quote: { issuing: { token, document, draft } },
    activities: [{ kind: "quote_issued", number, totalCents }, ...activities],
    isUpdate: true,
  };
}

/** Withdrawing an accepted quote cancels its sale, so the lead is open again. */
export function withdrawPlan(lead: StoredLead, now: number, shownQuote: string): Planned {
  const quote = lead.work.latestQuote;
  if (quote?.state === "withdrawn" && shownQuote.startsWith(`${quote.number} `)) return null;
  if (!quote || !isInForce(quote) || shownQuoteOf(quote) !== shownQuote) return overtaken;
  const withdrawn = quoteWithdrawn(lead.work, quote);
  const { work, activities } =
    quote.state === "accepted" && lead.work.status === "won"
      ? withStatus(withdrawn.work, now, "contacted")
      : { work: withdrawn.work, activities: [] };
  return { ok: true, work, activities: [...withdrawn.activities, ...activities], isUpdate: true };
}

export function emailPlan(lead: StoredLead, now: number, shownQuote: string): Planned {
  const quote = lead.work.latestQuote;
  if (lead.isSample) return failure(409, "A made-up lead is never e-mailed.");
  if (!quote || shownQuoteOf(quote) !== shownQuote) return overtaken;
  if (stateOn(officeDay(now), quote) !== "issued")
    return failure(409, "This quote can no longer be accepted. Revise it first.");
  const { number, totalCents } = quote;
  return {
    ok: true,
    events: [quoteMailEvent(lead, number, now)],
    activities: [{ kind: "quote_emailed", number, totalCents }],
  };
}

/** It does nothing unless this very quote is still open, which is what makes an acceptance happen once. */
export function acceptPlan(
  lead: StoredLead,
  now: number,
  document: QuoteDocument,
  signed: Omit<Acceptance, "at">,
): Planned {
  const { number, totalCents } = document;
  const quote = lead.work.latestQuote;
  if (quote?.number !== number || stateOn(officeDay(now), quote) !== "issued") return null;
  const { name, purchaseOrder } = signed;
  const acceptance = { ...signed, at: new Date(now).toISOString() };
  const won = withStatus({ ...lead.work, callDueAt: null }, now, "won", totalCents);
  const work = {
    ...withQuoteEnded(won.work, { ...quote, state: "accepted", purchaseOrder }),
    // Due at once, so that staff who have no e-mail hear of it too.
    nextActionAt: now,
    // Winning a lead clears its requested call, but this buyer still expects it.
    callDueAt: lead.work.callDueAt,
  };
  const after = applied(lead, { work, set: { updatedAt: now } });
  return {
    ok: true,
    work,
    quote: { acceptance },
    activities: [
      { kind: "quote_accepted", number, totalCents, name, purchaseOrder },
      ...won.activities,
    ],
    isUpdate: true,
    events: [acceptedEvent(after, document, acceptance, now)],
  };
}
