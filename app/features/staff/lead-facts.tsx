import type { ReactNode } from "react";
import { officeTimeZone } from "#content/business.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { followUpOn, settledValue, type Work } from "#domain/staff/work.ts";
import { slotTime } from "#domain/time/call-slots.ts";
import { formatDay, officeDay } from "#domain/time/office-days.ts";
import { useDeskClock } from "./frame/use-pulse.ts";
import type { LeadSummary } from "./lead-summary.ts";

/** Its amount, or nothing if that is not known. */
export function LeadValue({ lead, work }: { lead: LeadSummary; work: Work }): ReactNode {
  const cents = settledValue(work) ?? lead.askedCents;
  return (
    cents !== null && (
      <strong className="text-base font-semibold tabular-nums">{formatMoney(cents)}</strong>
    )
  );
}

/** What it wants, and where and by when. */
export function LeadWants({
  lead,
  className = "",
}: {
  lead: LeadSummary;
  className?: string;
}): ReactNode {
  const { today } = useDeskClock();
  const { course, leftOut, place, deadline, work } = lead;
  return (
    <span className={`block min-w-0 wrap-anywhere ${className}`}>
      {course + (settledValue(work) === null ? leftOut.replace("(", "(the total ") : "")}{" "}
      <span className="muted block">
        {[place, deadline && `by ${formatDay(deadline, today)}`].filter(Boolean).join(" · ")}
      </span>
    </span>
  );
}

/** What is next for a lead, and whether its time has passed. */
function dueInWords(
  { callDueAt, nextActionAt, quoteDueAt, wonAt, latestQuote: quote }: Work,
  now: number,
): { text: string; isOverdue: boolean } | null {
  const today = officeDay(now);
  const dayOf = (at: number): string =>
    officeDay(at) === today ? "today" : formatDay(officeDay(at), today);
  if (callDueAt && (!nextActionAt || officeDay(callDueAt) <= officeDay(nextActionAt)))
    return {
      text: `Call ${dayOf(callDueAt)}, ${slotTime(callDueAt, officeTimeZone)}`,
      isOverdue: callDueAt < now,
    };
  if (quote && quoteDueAt && (!nextActionAt || officeDay(quoteDueAt) <= officeDay(nextActionAt))) {
    const isOverdue = quote.expiresOn < today;
    return {
      text: `Quote ${isOverdue ? "expired" : "expires"} ${dayOf(followUpOn(quote.expiresOn))}`,
      isOverdue,
    };
  }
  if (quote?.state === "accepted" && nextActionAt && nextActionAt === wonAt)
    return { text: "Quote accepted", isOverdue: false };
  return nextActionAt
    ? { text: `Follow up ${dayOf(nextActionAt)}`, isOverdue: officeDay(nextActionAt) < today }
    : null;
}

export function DueLine({ work }: { work: Work }): ReactNode {
  const due = dueInWords(work, useDeskClock().now);
  return (
    due && (
      <>
        {due.isOverdue && <span className="tag flex-none bg-sun-300 py-0.5">Overdue</span>}{" "}
        <span className="font-semibold whitespace-nowrap">{due.text}</span>
      </>
    )
  );
}
