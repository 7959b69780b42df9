import type { ReactNode } from "react";
import { Form, href, useLocation, useNavigation } from "react-router";
import type { Failure } from "#app/lib/result.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { Field } from "#app/ui/field.tsx";
import { FocusedNotice } from "#app/ui/focused-notice.tsx";
import { Link } from "#app/ui/link.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { officeTimeZone } from "#content/business.ts";
import type { CallRequestInput } from "#domain/lead/submission.ts";
import { slotDay, slotTime, type CallNews } from "#domain/time/call-slots.ts";
import { usableTimeZone } from "#domain/time/format.ts";
import { callFormId, SlotPicker, zoneName } from "./slot-picker.tsx";

export type RefusedCall = Failure & { input?: CallRequestInput; title?: string };
type Props = {
  receipt: CallNews & { callPhone: string | null };
  /** For someone who is neither shown the lead's number nor asked for another. */
  hidesPhone?: boolean;
  action?: string;
  calendarHref: string;
  slots: number[];
  refused: RefusedCall | undefined;
  /** What else can be done with a call that has been asked for. */
  children?: ReactNode;
};

export function CallRefusal({ refused }: { refused: RefusedCall }): ReactNode {
  // Each submit has its own key, so that a second refusal takes the focus again.
  const { key } = useLocation();
  if (refused.errors) return <ErrorSummary key={key} errors={refused.errors} />;
  return (
    <FocusedNotice
      key={key}
      tone="error"
      title={
        refused.title ?? (refused.input ? "Your time was not saved" : "We could not open the form")
      }
    >
      {refused.message}
    </FocusedNotice>
  );
}

function CallForm({
  receipt,
  hidesPhone,
  action,
  slots,
  refused,
  timeZone,
}: Props & { timeZone: string }): ReactNode {
  const isSending = useNavigation().state === "submitting";
  const chosen = refused?.input ? Date.parse(refused.input.slot) : receipt.callAt;
  return (
    <Form id={callFormId} method="post" action={action} noValidate className="grid gap-6">
      <input type="hidden" name="timeZone" value={timeZone} />
      <SlotPicker slots={slots} timeZone={timeZone} chosen={chosen} error={refused?.errors?.slot} />
      {!hidesPhone && (
        <Field
          id="phone"
          label="Phone number to call"
          hint="Outside the US? Include your country code."
          error={refused?.errors?.phone}
          className="max-w-sm"
        >
          {(control) => (
            <input
              {...control}
              name="phone"
              type="tel"
              autoComplete="tel"
              required
              defaultValue={refused?.input?.phone ?? receipt.callPhone ?? ""}
              className="input"
            />
          )}
        </Field>
      )}
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <button disabled={isSending} className="button button-main">
          {isSending ? "Submitting..." : "Request This Time"}
        </button>
        {!receipt.callAt && (
          <Link to={href("/")} className="link">
            Skip this step
          </Link>
        )}
      </div>
    </Form>
  );
}

export function CallRequest(props: Props): ReactNode {
  const { callAt, lapsedCall, callPhone } = props.receipt;
  const timeZone = useHydrated()
    ? usableTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone)
    : officeTimeZone;
  const inWords = (at: number): string => `${slotDay(at, timeZone)} at ${slotTime(at, timeZone)}`;

  if (!callAt) {
    return (
      <section className="card p-4 sm:p-8">
        <h2 className="text-2xl">Request a call</h2>
        {lapsedCall && (
          <Notice tone={lapsedCall.isPast ? "info" : "warning"} className="mt-3">
            {lapsedCall.isPast
              ? `The time that you asked for, ${inWords(lapsedCall.at)}, has passed. If we missed each other, choose another.`
              : `We are sorry: we are now closed on ${inWords(lapsedCall.at)}, when you asked us to call. Please choose another time.`}
          </Notice>
        )}
        <p className="muted mt-2 mb-6">
          This is a request, and we will do our best to meet it. Skip it, and we will still be in
          touch.
        </p>
        <CallForm {...props} timeZone={timeZone} />
      </section>
    );
  }
  return (
    <section key={`${callAt} ${callPhone}`} className="card p-4 sm:p-8">
      <FocusedNotice tone="success" title="Call requested">
        {`You asked us to call ${callPhone ?? "you"} on `}
        <strong>{inWords(callAt)}</strong>
        {` (${zoneName(timeZone)}). We will do our best to call then.`}
      </FocusedNotice>
      <div className="mb-4 flex flex-wrap gap-2">
        <a href={props.calendarHref} className="button button-small">
          Add to Calendar
        </a>
        {props.children}
      </div>
      <details open={Boolean(props.refused?.input)}>
        <summary className="link mb-4 py-1">
          {props.hidesPhone ? "Change the time" : "Change the time or the number"}
        </summary>
        <CallForm {...props} timeZone={timeZone} />
      </details>
    </section>
  );
}
