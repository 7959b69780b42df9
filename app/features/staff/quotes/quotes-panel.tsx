import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { CopyButton } from "#app/features/staff/copy-button.tsx";
import { useDeskClock, useRefreshSoon } from "#app/features/staff/frame/use-pulse.ts";
import { ActionButton, Confirm, Panel, StatusTag } from "#app/features/staff/parts.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import type { DeliveryState } from "#domain/delivery/delivery.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import {
  isInForce,
  shownQuoteOf,
  quotePath,
  stateOn,
  type QuoteRecord,
} from "#domain/quotes/quote.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import { isClosed, type Work } from "#domain/staff/work.ts";
import { formatCalendarDate } from "#domain/time/format.ts";

const mailInWords: Record<Exclude<DeliveryState, "delivered">, string> = {
  pending: "Its e-mail is waiting to be sent.",
  parked: "Its e-mail could not be sent.",
  dismissed: "Its e-mail was not sent.",
  summarized: "",
};

function describeMail(
  { state, reply }: NonNullable<LeadFile["quoteMail"]>,
  isLocal: boolean,
): string {
  if (state !== "delivered") return `${mailInWords[state]} ${reply}`;
  return isLocal ? "Local mode keeps its e-mail on the Webhook page." : "Its e-mail has been sent.";
}

function OpenQuote({
  file,
  quote,
  isExpired,
}: {
  file: LeadFile;
  quote: QuoteRecord;
  isExpired: boolean;
}): ReactNode {
  const { origin, localMode } = useSite();
  const url = origin + quotePath(quote.token);
  const { quoteMail: mail, canEmailQuotes, work, version } = file;
  const shown = shownQuoteOf(work.latestQuote);
  useRefreshSoon(mail?.state === "pending" && !mail.reply && mail);
  return (
    <>
      {!isExpired && (
        <code className="mt-2 block truncate rounded-lg bg-sand-50 px-3 py-2 text-xs select-all">
          {url}
        </code>
      )}
      <div className="mt-2 flex flex-wrap items-start gap-2">
        {!isExpired && <CopyButton text={url} what="Link" />}
        {!isExpired && canEmailQuotes && (
          <ActionButton intent="emailQuote" fields={{ shown, actionId: `mail ${version}` }}>
            {mail ? "E-mail It Again" : "E-mail It"}
          </ActionButton>
        )}
        <Confirm
          label="Withdraw"
          warning="Its link will say that it is withdrawn, and it can never be accepted."
        >
          <ActionButton intent="withdrawQuote" fields={{ shown }} className="button-main">
            Yes, Withdraw It
          </ActionButton>
        </Confirm>
      </div>
      {mail && <p className="muted mt-2 wrap-anywhere">{describeMail(mail, localMode)}</p>}
    </>
  );
}

function AcceptedQuote({ work }: { work: Work }): ReactNode {
  const isWon = work.status === "won";
  return (
    <>
      <p className="muted my-2">
        {isWon
          ? "If you revise or cancel it, the lead goes back to Contacted and no longer counts as a win."
          : "The lead is no longer won, but the buyer's link says that it is accepted until you revise or cancel it."}
      </p>
      <Confirm
        label="Cancel the Order"
        warning="Its link will say that the order is cancelled. The buyer is not e-mailed."
      >
        <ActionButton
          intent="withdrawQuote"
          fields={{ shown: shownQuoteOf(work.latestQuote) }}
          className="button-main"
        >
          Yes, Cancel It
        </ActionButton>
      </Confirm>
    </>
  );
}

export function QuotesPanel({ file, work }: { file: LeadFile; work: Work }): ReactNode {
  const { today } = useDeskClock();
  const { quotes, data } = file;
  const canQuote =
    work.status !== "held" && (work.status !== "won" || work.latestQuote?.state === "accepted");
  if (!canQuote && quotes.length === 0) return null;
  const make = canQuote && (
    <Link
      to={href("/staff/leads/:reference/quote", { reference: data.reference })}
      className="button button-small"
    >
      {isInForce(work.latestQuote) ? "Revise Quote" : "Make Quote"}
    </Link>
  );
  return (
    <Panel title="Quotes" action={make}>
      {quotes.length === 0 && (
        <p className="muted">A quote fixes the price, and the buyer can accept it online.</p>
      )}
      <ol className="divide-y divide-sand-200 empty:hidden">
        {quotes.map((quote) => {
          const { number, totalCents, expiresOn } = quote.document;
          const state = stateOn(today, { state: quote.state, expiresOn });
          const { acceptance } = quote;
          return (
            <li key={number} className="py-2.5 first:pt-0 last:pb-0">
              <p className="flex flex-wrap items-center gap-x-3">
                <a
                  href={quotePath(quote.token)}
                  target="_blank"
                  rel="noreferrer"
                  className="link py-1 font-mono"
                >
                  {number}
                </a>{" "}
                <strong className="mr-auto text-base font-semibold tabular-nums">
                  {formatMoney(totalCents)}
                </strong>{" "}
                <StatusTag status={state} />
              </p>
              {quote.state === "issued" && (
                <p className="muted">{`Valid through ${formatCalendarDate(expiresOn)}`}</p>
              )}
              {state === "issued" && isClosed(work.status) && (
                <p className="font-semibold">
                  Until you withdraw it, the buyer can still accept it. The lead would then be won
                  at its amount.
                </p>
              )}
              {acceptance && (
                <p className="wrap-anywhere">{`Accepted by ${acceptance.name}.${acceptance.purchaseOrder && ` Purchase order: ${acceptance.purchaseOrder}`}`}</p>
              )}
              {quote.state === "accepted" && <AcceptedQuote work={file.work} />}
              {quote.state === "issued" && (
                <OpenQuote file={file} quote={quote} isExpired={state === "expired"} />
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
