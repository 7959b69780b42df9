import type { ReactNode } from "react";
import { href } from "react-router";
import type { Failure } from "#app/lib/result.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { Field } from "#app/ui/field.tsx";
import { FocusedNotice, Notice } from "#app/ui/notice.tsx";
import { BusyLabel, PostInPlace } from "#app/ui/post-in-place.tsx";
import { officeTimeZone } from "#content/business.ts";
import { unreachableMessage, type CallRequestInput } from "#domain/lead/submission.ts";
import { slotDay, slotTime, type CallNews } from "#domain/time/call-slots.ts";
import { usableTimeZone } from "#domain/time/format.ts";
import { callFormId, SlotPicker, zoneName } from "./slot-picker.tsx";

/** A refusal with no `input` is of a cancellation. */
export type RefusedCall = Failure & { input?: CallRequestInput };
type Props = {
  receipt: CallNews & { callPhone: string | null };
  /** For someone who is neither shown the lead's number nor asked for another. */
  hidesPhone?: boolean;
  action: string;
  calendarHref: string;
  slots: number[];
  refused: RefusedCall | undefined;
  canCancel?: boolean;
};

const notSaved = "Your time was not saved";
const notCancelled = "Your call was not cancelled";

export function CallRefusal({ refused }: { refused: RefusedCall }): ReactNode {
  if (refused.errors) return <ErrorSummary errors={refused.errors} />;
  return (
    <FocusedNotice tone="error" title={refused.input ? notSaved : notCancelled}>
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
  const chosen = refused?.input ? Date.parse(refused.input.slot) : receipt.callAt;
  return (
    <PostInPlace
      id={callFormId}
      action={action}
      failure={{ title: notSaved, text: unreachableMessage }}
      className="grid gap-6"
    >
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
        <button className="button button-main">
          <BusyLabel busy="Submitting...">Request This Time</BusyLabel>
        </button>
        {!receipt.callAt && (
          <a href={href("/")} className="link">
            Skip this step
          </a>
        )}
      </div>
    </PostInPlace>
  );
}

export default function CallRequest(props: Props): ReactNode {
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
    <section className="card p-4 sm:p-8">
      <FocusedNotice tone="success" title="Call requested">
        You asked us to call <span className="inline-block">{callPhone ?? "you"}</span> on{" "}
        <strong>{inWords(callAt)}</strong>
        {` (${zoneName(timeZone)}). We will do our best to call then.`}
      </FocusedNotice>
      <div className="mb-4 flex flex-wrap items-start gap-2">
        <a href={props.calendarHref} className="button button-small">
          Add to Calendar
        </a>
        {props.canCancel && (
          <PostInPlace
            action={props.action}
            failure={{ title: notCancelled, text: unreachableMessage }}
            className="grid justify-items-start gap-2"
          >
            <input type="hidden" name="cancel" />
            <button className="button button-small">Cancel the Call</button>
          </PostInPlace>
        )}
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
