import { Printer } from "lucide";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import type { Failure } from "#app/lib/result.ts";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { Field } from "#app/ui/field.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { FocusedNotice, Notice } from "#app/ui/notice.tsx";
import { BusyLabel, PostInPlace } from "#app/ui/post-in-place.tsx";
import { registerHref } from "#domain/lead/register-link.ts";
import { unreachableMessage } from "#domain/lead/submission.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { Acceptance, QuoteView } from "#domain/quotes/quote.ts";
import { formatCalendarDate, formatOfficeTime } from "#domain/time/format.ts";
import { LinkEnded } from "./link-ended.tsx";
import { QuoteSheet } from "./quote-sheet.tsx";

export type RefusedAcceptance = Failure & { name: string; purchaseOrder: string };

const notConfirmed = "We could not confirm your acceptance";

function AcceptForm({
  totalCents,
  refused,
}: {
  totalCents: number;
  refused?: RefusedAcceptance;
}): ReactNode {
  return (
    <PostInPlace
      failure={{ title: notConfirmed, text: unreachableMessage }}
      className="grid grid-cols-1 gap-4 rounded-xl bg-aqua-50 p-4 text-base sm:grid-cols-2 sm:p-6 print:hidden"
    >
      <div className="col-span-full">
        {refused?.errors && <ErrorSummary errors={refused.errors} />}
        <h2 className="text-xl">Accept this quote</h2>
        <p className="muted mt-1 text-sm">{`This places your order for ${formatMoney(totalCents)}, on the terms below. Nothing is charged here: we will be in touch about payment.`}</p>
      </div>
      <Field id="name" label="Your name" error={refused?.errors?.name}>
        {(control) => (
          <input
            {...control}
            name="name"
            autoComplete="name"
            required
            defaultValue={refused?.name}
            className="input"
          />
        )}
      </Field>
      <Field
        id="purchaseOrder"
        label="Purchase order number"
        optional
        error={refused?.errors?.purchaseOrder}
      >
        {(control) => (
          <input
            {...control}
            name="purchaseOrder"
            autoComplete="off"
            defaultValue={refused?.purchaseOrder}
            className="input"
          />
        )}
      </Field>
      <button className="button button-main col-span-full sm:justify-self-start">
        <BusyLabel busy="Accepting...">Accept Quote</BusyLabel>
      </button>
    </PostInPlace>
  );
}

function Accepted({ name, purchaseOrder, at }: Acceptance): ReactNode {
  return (
    <FocusedNotice tone="success" title="This quote is accepted">
      <p className="wrap-anywhere">{`By ${name}, on ${formatOfficeTime(at)}.${purchaseOrder && ` Purchase order: ${purchaseOrder}.`} We will be in touch about payment and dates.`}</p>
    </FocusedNotice>
  );
}

function endingOf({ state, number, wasAccepted }: Extract<QuoteView, { number: string }>): {
  title: string;
  text: string;
} {
  const outcome = wasAccepted
    ? "Its acceptance no longer stands."
    : "It can no longer be accepted.";
  if (state === "replaced")
    return {
      title: "This Quote Was Replaced",
      text: `Quote ${number} has been replaced by a newer one. Use the link to that, or ask us for it. ${outcome}`,
    };
  return wasAccepted
    ? {
        title: "This Order Was Cancelled",
        text: `Quote ${number} was accepted, and has since been cancelled. If that is a surprise, please contact us.`,
      }
    : {
        title: "This Quote Was Withdrawn",
        text: `Quote ${number} has been withdrawn. Ask us for a new one. ${outcome}`,
      };
}

export function QuotePage({
  quote,
  refused,
}: {
  quote: QuoteView;
  refused?: RefusedAcceptance;
}): ReactNode {
  const { origin } = useSite();
  const { pathname } = useLocation();
  if (!("document" in quote)) return <LinkEnded {...endingOf(quote)} />;

  const { state, document, acceptance } = quote;
  return (
    <div className="mx-auto max-w-4xl px-3 pt-3 pb-16 sm:px-8 sm:pt-6 print:max-w-none print:p-0">
      <div className="mb-3 flex items-center justify-between gap-3 print:hidden">
        <p className="muted text-sm">
          Questions? <PhoneLink />
        </p>
        <button type="button" data-prints className="button button-small noscript:invisible">
          <Icon of={Printer} size={16} /> Print or Save
        </button>
      </div>
      {state === "expired" && (
        <Notice tone="warning" className="mb-4">
          {`This quote expired after ${formatCalendarDate(document.expiresOn)}, and can no longer be accepted. `}
          <a href={registerHref({ type: "contact" })} className="link">
            Ask us for a new one
          </a>
        </Notice>
      )}
      <QuoteSheet document={document}>
        {refused && !refused.errors && (
          <FocusedNotice tone="error" title={notConfirmed}>
            {refused.message}
          </FocusedNotice>
        )}
        {acceptance && (
          <div className="-mb-6">
            <Accepted {...acceptance} />
          </div>
        )}
        {state === "issued" && <AcceptForm totalCents={document.totalCents} refused={refused} />}
        {state === "issued" && (
          <p className="hidden text-xs wrap-anywhere print:block">{`To accept this quote, open ${origin}${pathname}`}</p>
        )}
      </QuoteSheet>
    </div>
  );
}
