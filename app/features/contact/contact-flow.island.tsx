import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useSite } from "#app/shell/use-edition.ts";
import { FocusedNotice } from "#app/ui/notice.tsx";
import type { ToastMessage } from "#app/ui/toast-region.tsx";
import { Toaster } from "#app/ui/toaster.tsx";
import { submissionMessages } from "#domain/lead/submission.ts";
import { prefilledCalendarUrl, type Invitee } from "#domain/site/booking.ts";
import { BookingCalendar } from "./booking-calendar.tsx";
import { ContactForm } from "./contact-form.tsx";
import { correctionDraft, newLeadDraft } from "./draft.ts";
import type { FormValues } from "./form-values.ts";
import { OutcomeNotice, StoredNotice } from "./outcome-notice.tsx";
import { askedAfter, type Outcome } from "./outcome.ts";

export type LastSubmit = { outcome: Outcome; values: FormValues };

function inviteeOf({
  firstName = "",
  lastName = "",
  email = "",
  cellPhone = "",
  country = "",
}: FormValues): Invitee {
  return { name: `${firstName} ${lastName}`, email, phone: cellPhone, country };
}

function toastOf(outcome: Outcome, id: number): ToastMessage | null {
  if (outcome.kind === "honeypot") return { id, title: submissionMessages.honeypot };
  if (outcome.kind !== "failed") return null;
  return { id, title: submissionMessages.failed, text: outcome.reason, destructive: true };
}

type Props = {
  chosen: FormValues;
  posted: LastSubmit | undefined;
  /** The reference of the stored lead that the form corrects. */
  corrects?: string;
};

/** Asks for the page first. A load that failed would put the browser's error where the confirmation is. */
async function openIfReachable(address: string): Promise<void> {
  const reply = await fetch(address, { method: "HEAD" }).catch(() => undefined);
  // The visitor may have moved on meanwhile.
  if (reply?.ok && document.querySelector(`a[href="${address}"]`)) location.assign(address);
}

/** The form, and what follows a submit. */
export default function ContactFlow({ chosen, posted, corrects }: Props): ReactNode {
  const draft = corrects ? correctionDraft(corrects) : newLeadDraft;
  const { bookingUrl } = useSite();
  const [{ attempt, count }, setLatest] = useState({ attempt: posted, count: 0 });
  const [asked, setAsked] = useState(posted?.values.asked ?? "");
  const [resets, setResets] = useState(0);
  const [showsCalendar, setShowsCalendar] = useState(false);
  const outcome = attempt?.outcome;
  const invitee = inviteeOf(attempt?.values ?? {});

  // Errors and questions name fields of a type that is no longer on show.
  function dropErrors(): void {
    if (outcome?.kind === "invalid" || outcome?.kind === "doubtful")
      setLatest({ attempt: undefined, count });
  }

  function record(next: Outcome, values: FormValues): void {
    setLatest((latest) => ({ attempt: { outcome: next, values }, count: latest.count + 1 }));
    setAsked(askedAfter(next, asked));
    if (next.kind === "honeypot") startAfresh();
    if (next.kind !== "stored") return;
    draft.forget();
    // This starts the time for which a correction's draft may be kept.
    correctionDraft(next.reference).forget();
    void openIfReachable(next.next);
    // Back may bring this very page out of the browser's memory.
    addEventListener("pageshow", () => location.reload(), { once: true });
  }

  function startAfresh(): void {
    draft.forget();
    setResets((done) => done + 1);
  }

  function clear(): void {
    setLatest({ attempt: undefined, count });
    setAsked("");
    flushSync(startAfresh);
    document.getElementById("formType")?.focus();
  }

  if (outcome?.kind === "stored") return <StoredNotice {...outcome} />;
  return (
    <div className="min-w-0">
      <div hidden={showsCalendar}>
        <ContactForm
          key={resets}
          given={resets > 0 ? {} : (posted?.values ?? chosen)}
          draft={draft}
          corrects={corrects}
          wasPosted={Boolean(posted) || resets > 0}
          asked={asked}
          errors={outcome?.kind === "invalid" ? outcome.errors : {}}
          onOutcome={record}
          onTypeChange={dropErrors}
          onClear={clear}
        >
          {outcome && !showsCalendar && (
            <OutcomeNotice key={count} outcome={outcome}>
              {bookingUrl && (
                <a
                  href={prefilledCalendarUrl(bookingUrl, invitee)}
                  target="_blank"
                  rel="noreferrer"
                  className="button button-small"
                  onClick={(event) => {
                    event.preventDefault();
                    setShowsCalendar(true);
                  }}
                >
                  Book a Call Without the Form
                </a>
              )}
            </OutcomeNotice>
          )}
        </ContactForm>
      </div>
      {showsCalendar && bookingUrl && (
        <>
          <FocusedNotice tone="warning" title="Your form was not sent">
            You can still book a call below. Your answers are kept if you go back.
          </FocusedNotice>
          <BookingCalendar bookingUrl={bookingUrl} invitee={invitee} />
          <button type="button" className="button mt-6" onClick={() => setShowsCalendar(false)}>
            Back to Form
          </button>
        </>
      )}
      <Toaster toast={outcome && count > 0 ? toastOf(outcome, count) : null} />
    </div>
  );
}
