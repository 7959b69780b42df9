import { useState, type ReactNode } from "react";
import { useSite } from "#app/shell/use-site.ts";
import { FocusedNotice } from "#app/ui/focused-notice.tsx";
import type { ToastMessage } from "#app/ui/toast-region.tsx";
import { Toaster } from "#app/ui/toaster.tsx";
import { submissionMessages } from "#domain/lead/submission.ts";
import { prefilledCalendarUrl, type Invitee } from "#domain/site/booking.ts";
import { BookingCalendar } from "./booking-calendar.tsx";
import { ContactForm } from "./contact-form.tsx";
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
  link: string;
  posted: LastSubmit | undefined;
  /** Where the form posts, if it corrects a stored lead. */ correctionAction?: string;
};

/** The form and what can follow a submit that does not reach the schedule step. */
export function ContactFlow({ chosen, link, posted, correctionAction }: Props): ReactNode {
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
    if (next.kind === "honeypot") setResets((done) => done + 1);
  }

  if (outcome?.kind === "stored") return <StoredNotice {...outcome} />;
  return (
    <div className="min-w-0">
      <div hidden={showsCalendar}>
        <ContactForm
          key={resets}
          given={resets > 0 ? {} : (posted?.values ?? chosen)}
          link={link}
          correctionAction={correctionAction}
          wasPosted={Boolean(posted || correctionAction) || resets > 0}
          asked={asked}
          errors={outcome?.kind === "invalid" ? outcome.errors : {}}
          onOutcome={record}
          onTypeChange={dropErrors}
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
