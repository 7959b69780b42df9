import { useEffect, useState, type ReactNode } from "react";
import { BookingCalendar } from "#app/features/contact/booking-calendar.tsx";
import { forgetDrafts } from "#app/features/contact/draft.ts";
import { YourReference } from "#app/features/contact/reference.tsx";
import { useOnceHydrated } from "#app/lib/use-hydrated.ts";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Notice } from "#app/ui/notice.tsx";
import { PostInPlace } from "#app/ui/post-in-place.tsx";
import { Toaster } from "#app/ui/toaster.tsx";
import { submissionMessages, unreachableMessage, type Receipt } from "#domain/lead/submission.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { AskedForCard, QuotedNote } from "./asked-for.tsx";
import CallRequest, { CallRefusal, type RefusedCall } from "./call-request.island.tsx";
import { correctionHref, justSentHash, scheduleHref } from "./schedule-href.ts";

type Props = {
  receipt: Receipt | null;
  slots: number[];
  refused: RefusedCall | undefined;
  search: string;
};

function ReplyLine({ contact, reference }: Pick<Receipt, "contact" | "reference">): ReactNode {
  return (
    <p className="mt-4 border-t border-sand-200 pt-4 wrap-anywhere">
      {contact ? (
        <>
          We will reply to <strong translate="no">{contact.invitee.email}</strong>
          {contact.callPhone && (
            <>
              {" "}
              or{" "}
              <strong translate="no" className="inline-block">
                {contact.callPhone}
              </strong>
            </>
          )}
          .{" "}
          {contact.isUnconfirmed &&
            "No confirmation e-mail will come, so please keep your reference. "}
          <a href={correctionHref(reference)} className="link">
            Correct your answers
          </a>
        </>
      ) : (
        "Our staff are working on your request. To change anything, please tell them."
      )}
    </p>
  );
}

/** True once, on arrival from the form. It stands in for a cookie that the browser refused. */
function useIsJustSent(): boolean {
  const [isJustSent] = useState(
    () =>
      !import.meta.env.SSR &&
      location.hash === justSentHash &&
      document.referrer.startsWith(`${location.origin}/`),
  );
  useEffect(() => {
    if (isJustSent) history.replaceState(history.state, "", location.search);
  }, [isJustSent]);
  return useOnceHydrated(false, isJustSent);
}

export default function ScheduleStep({ receipt, slots, refused, search }: Props): ReactNode {
  const { bookingUrl, phone } = useSite();
  const query = new URLSearchParams(search);
  const justSent = useIsJustSent() ? query.get("ref") : null;
  const message = submissionMessages[query.has("repeat") ? "repeat" : "stored"];
  const reference = receipt?.reference ?? justSent;
  const invitee = receipt?.contact?.invitee ?? { name: "", email: "", phone: "", country: "" };

  return (
    <div className="min-w-0">
      {refused && <CallRefusal refused={refused} />}
      <Notice tone={reference ? "success" : "info"} className="mb-6">
        {reference ? (
          <>
            <p className="font-semibold">
              {query.has("corrected") && !receipt?.isChangeDeclined && "Your correction is saved. "}
              {receipt?.callAt || refused || query.has("corrected")
                ? "We have your form."
                : `${message.title} ${message.text}`}
            </p>
            <p>
              <YourReference reference={reference} />
            </p>
          </>
        ) : (
          <p>
            This step is open for two hours after you send the form, in the same browser. If you
            have sent it, we have it and will be in touch.
          </p>
        )}
      </Notice>
      {receipt?.isChangeDeclined && (
        <Notice tone="warning" className="mb-6">
          {submissionMessages.declined}
        </Notice>
      )}
      {receipt?.priceChange && (
        <Notice tone="warning" className="mb-6">
          {`A price changed while you were filling in the form. You saw ${formatMoney(receipt.priceChange.from)}, and it is now ${receipt.priceChange.to === null ? "priced on request" : formatMoney(receipt.priceChange.to)}. Our staff can see both.`}
        </Notice>
      )}
      {receipt && (
        <AskedForCard asked={receipt.asked}>
          {receipt.payUrl && (
            <p className="mt-4 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm">
              <a href={receipt.payUrl} className="button button-solid text-base max-sm:w-full">
                Pay now
              </a>{" "}
              Or talk to us first.
            </p>
          )}
          {receipt.isQuoted && <QuotedNote />}
          <ReplyLine contact={receipt.contact} reference={query.get("ref") ?? ""} />
        </AskedForCard>
      )}
      {bookingUrl && <BookingCalendar bookingUrl={bookingUrl} invitee={invitee} />}
      {!bookingUrl && receipt && (
        <CallRequest
          receipt={{ ...receipt, callPhone: receipt.contact?.callPhone ?? null }}
          hidesPhone={!receipt.contact && receipt.hasPhone}
          action={scheduleHref({ reference: query.get("ref") ?? "" })}
          calendarHref={`/contact-register/call.ics?ref=${encodeURIComponent(query.get("ref") ?? "")}`}
          slots={slots}
          refused={refused}
        />
      )}
      {!bookingUrl && !receipt && phone && (
        <p>
          To arrange a time, call us on <PhoneLink />.
        </p>
      )}
      <PostInPlace
        onSubmit={forgetDrafts}
        failure={{ title: "We could not open the form", text: unreachableMessage }}
        className="mt-6 grid justify-items-start gap-4"
      >
        <input type="hidden" name="finish" />
        <button className="button">Back to Form</button>
      </PostInPlace>
      <Toaster toast={justSent ? { id: 1, ...message } : null} />
    </div>
  );
}
