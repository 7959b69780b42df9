import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { Island } from "#app/shell/island.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Notice } from "#app/ui/notice.tsx";
import type { RequestSummary } from "#domain/lead/submission.ts";
import { YourReference } from "./reference.tsx";
import { AskedForCard, QuotedNote } from "./schedule/asked-for.tsx";
import CallRequest, { CallRefusal, type RefusedCall } from "./schedule/call-request.island.tsx";

type Props = { request: RequestSummary; slots: number[]; refused: RefusedCall | undefined };

/** What the link in a confirmation opens. */
export function RequestPage({
  request: { reference, asked, isQuoted, callAt, lapsedCall, hasPhone },
  slots,
  refused,
}: Props): ReactNode {
  const { bookingUrl } = useSite();
  const { pathname, search } = useLocation();
  return (
    <div className="min-w-0">
      {refused && <CallRefusal refused={refused} />}
      <Notice tone="success" className="mb-6">
        {search.includes("cancelled") && !callAt && (
          <p className="font-semibold">Your call is cancelled. We still have your request.</p>
        )}
        <p>
          <YourReference reference={reference} />
        </p>
      </Notice>
      <AskedForCard asked={asked}>{isQuoted && <QuotedNote />}</AskedForCard>
      {bookingUrl && !callAt ? (
        <p className="card p-4 sm:p-8">
          <a href={bookingUrl} className="button button-main">
            Book a Call
          </a>
          <span className="muted mt-3 block text-sm">
            To move or cancel a call that you have booked, use the links in the calendar's own
            e-mail.
          </span>
        </p>
      ) : (
        <Island
          of={CallRequest}
          props={{
            receipt: { callAt, lapsedCall, callPhone: null },
            hidesPhone: hasPhone,
            action: pathname,
            calendarHref: `${pathname.replace(/\/$/, "")}/call.ics`,
            slots,
            refused,
            canCancel: true,
          }}
        />
      )}
    </div>
  );
}
