import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-edition.ts";
import { officeTimeZone } from "#content/business.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { followUpOn, settledValue, type Work } from "#domain/staff/work.ts";
import { isOpenAt, type OfficeHours } from "#domain/time/business-hours.ts";
import { slotTime } from "#domain/time/call-slots.ts";
import { formatDay, officeDay } from "#domain/time/office-days.ts";
import { useDeskClock } from "./frame/use-pulse.ts";
import type { ListItem } from "./lead-summary.ts";

/** Its amount, or nothing if that is not known. */
export function LeadValue({ lead, work }: { lead: ListItem; work: Work }): ReactNode {
  const cents = settledValue(work, useDeskClock().today) ?? lead.askedCents;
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
  lead: ListItem;
  className?: string;
}): ReactNode {
  const { today } = useDeskClock();
  const { course, leftOut, place, deadline, work } = lead;
  return (
    <span className={`block min-w-0 wrap-anywhere ${className}`}>
      {course + (settledValue(work, today) === null ? leftOut.replace("(", "(the total ") : "")}{" "}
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
  hours: OfficeHours,
): { text: string; isOverdue: boolean; isClosed?: boolean } | null {
  const today = officeDay(now);
  const dayOf = (at: number): string =>
    officeDay(at) === today ? "today" : formatDay(officeDay(at), today);
  const isClosed = callDueAt !== null && callDueAt > now && !isOpenAt(hours, callDueAt);
  // A call of today's comes ahead of an older follow-up, since it has a time to keep.
  if (
    callDueAt &&
    (isClosed ||
      !nextActionAt ||
      officeDay(callDueAt) <= today ||
      officeDay(callDueAt) <= officeDay(nextActionAt))
  )
    return {
      isClosed,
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
  const due = dueInWords(work, useDeskClock().now, useSite().hours);
  return (
    due && (
      <>
        {due.isOverdue && <span className="tag flex-none bg-sun-300 py-0.5">Overdue</span>}
        {due.isClosed && (
          <span className="tag flex-none bg-sun-300 py-0.5">We are closed then</span>
        )}{" "}
        <span className="font-semibold whitespace-nowrap">{due.text}</span>
      </>
    )
  );
}
