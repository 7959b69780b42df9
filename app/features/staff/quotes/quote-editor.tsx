import { Plus } from "lucide";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { Form } from "react-router";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { BackToLead } from "#app/features/staff/list-place.tsx";
import { HiddenFields } from "#app/features/staff/parts.tsx";
import { useIsPosting } from "#app/features/staff/posting.ts";
import { SelectBox, TextBox, titlesOf } from "#app/features/staff/text-box.tsx";
import { keysOf } from "#app/lib/objects.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { FocusedNotice } from "#app/ui/notice.tsx";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { wayTitles, type WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import { blankLine, maxQuoteLines, type DraftLine, type QuoteDraft } from "#domain/quotes/draft.ts";
import { priceDraft, readyLines, sumLines } from "#domain/quotes/pricing.ts";
import { shownQuoteOf, type LatestQuote } from "#domain/quotes/quote.ts";
import { LineEditor } from "./line-editor.tsx";
import { RequestPanel, type Requested } from "./request-panel.tsx";
import { useQuoteDraft } from "./use-quote-draft.ts";

type ChangedProps = { quote: LatestQuote; onDiscard: () => void };

function QuoteChanged({ quote, onDiscard }: ChangedProps): ReactNode {
  const { number, state, totalCents } = quote;
  const amount = state === "withdrawn" ? "" : `, for ${formatMoney(totalCents)}`;
  return (
    <FocusedNotice tone="warning" title="The quote changed while you were editing">
      <p>{`Quote ${number} was ${state}${amount}. Your edits are below, and are kept if you go back to the lead to look at it.`}</p>
      <button type="button" onClick={onDiscard} className="button button-small mt-2 bg-white">
        Discard My Edits
      </button>
    </FocusedNotice>
  );
}

export type QuoteStart = {
  lead: ListItem;
  requested: Requested;
  draft: QuoteDraft;
  catalogue: Catalogue;
  actionId: string;
};

const additions = [
  ["course", "Course"],
  ["instructor", "Instructor Course"],
  ["other", "Other Line"],
] as const;

export function QuoteEditor({
  lead,
  requested,
  draft: starting,
  catalogue,
  actionId: newId,
}: QuoteStart): ReactNode {
  const { reference, who, work } = lead;
  const last = work.latestQuote;
  // This follows the page's data, so that a refused quote can be issued again. `QuoteChanged` says when it has moved.
  const shown = shownQuoteOf(last);
  const { draft, basedOn, change, discard } = useQuoteDraft(reference, {
    draft: starting,
    basedOn: shown,
  });
  // Fixed at first, so that a second try after a lost reply is the same action.
  const [actionId] = useState(newId);
  const [tries, setTries] = useState(0);
  const [removed, setRemoved] = useState<{ line: DraftLine; index: number }>();
  const { today } = useDeskClock();
  const isBusy = useIsPosting();
  const results = priceDraft(catalogue, draft);
  const ready = readyLines(results, draft.expiresOn, today);
  const { totalCents, savingCents } = sumLines(results.flatMap(({ line }) => line ?? []));
  const errors = (tries > 0 && !ready.ok && ready.errors) || {};

  function issue(event: SubmitEvent): void {
    if (isBusy || !ready.ok) event.preventDefault();
    setTries(tries + 1);
  }

  function remove(line: DraftLine, index: number): void {
    setRemoved({ line, index });
    change({ lines: draft.lines.toSpliced(index, 1) });
  }

  function putBack({ line, index }: NonNullable<typeof removed>): void {
    setRemoved(undefined);
    change({ lines: draft.lines.toSpliced(index, 0, line) });
  }

  function restart(): void {
    setRemoved(undefined);
    change(requested.order);
  }

  return (
    <Form
      method="post"
      replace
      preventScrollReset
      onSubmit={issue}
      data-holds-typing
      className="mx-auto max-w-5xl"
    >
      <BackToLead reference={reference} />
      <h1 className="text-3xl wrap-anywhere">{`Quote for ${who}`}</h1>
      <p className="muted mt-1 mb-4">
        {last?.state === "issued" && `Issuing this replaces quote ${last.number}.`}
      </p>
      <noscript>
        <p className="mb-4">Changing the lines needs JavaScript.</p>
      </noscript>
      {last && basedOn !== shown && <QuoteChanged key={shown} quote={last} onDiscard={discard} />}
      <RequestPanel requested={requested} draft={draft} onRestart={restart} />
      {keysOf(errors).length > 0 && <ErrorSummary key={tries} errors={errors} />}
      {/* A disabled first button keeps Enter in a box from issuing a quote that is half done. */}
      <button disabled hidden>
        Issue
      </button>
      <HiddenFields
        fields={{
          intent: "issueQuote",
          draft: JSON.stringify(draft),
          shown,
          actionId,
          shownCents: String(totalCents),
        }}
      />
      <div className="mb-4 grid grid-cols-1 gap-3 sm:grid-cols-[2fr_1fr] lg:w-2/3">
        <SelectBox
          id="way"
          label="Way to buy"
          value={draft.way}
          onChange={({ target }) => change({ way: target.value as WayToBuy })}
          options={titlesOf(wayTitles)}
        />
        <TextBox
          id="expiresOn"
          type="date"
          label="Valid through"
          value={draft.expiresOn}
          onChange={({ target }) => change({ expiresOn: target.value })}
          error={errors.expiresOn}
        />
      </div>
      <ol aria-label="Lines" className="panel divide-y divide-sand-200 empty:hidden">
        {draft.lines.map((line, index) => (
          <LineEditor
            key={index}
            index={index}
            line={line}
            result={results[index] ?? {}}
            showsProblem={tries > 0}
            onChange={(edit) => change({ lines: draft.lines.with(index, { ...line, ...edit }) })}
            onRemove={() => remove(line, index)}
          />
        ))}
      </ol>
      <div className="mt-3 flex flex-wrap items-center gap-2">
        {draft.lines.length < maxQuoteLines &&
          additions.map(
            ([kind, label]) =>
              (kind !== "instructor" || draft.way === "tickets") && (
                <button
                  key={kind}
                  type="button"
                  onClick={() => change({ lines: [...draft.lines, { ...blankLine, kind }] })}
                  aria-label={`Add ${label}`}
                  className="button button-small"
                >
                  <Icon of={Plus} size={16} /> {label}
                </button>
              ),
          )}
        {removed && draft.lines.length < maxQuoteLines && (
          <button type="button" onClick={() => putBack(removed)} className="link py-2">
            Undo the removal
          </button>
        )}
      </div>
      <div className="sticky bottom-0 z-10 -mx-4 mt-4 flex items-center justify-between gap-3 border-t border-sand-200 bg-sand-50 px-4 py-2.5">
        <p role="status" className="leading-tight tabular-nums">
          <strong className="font-display text-2xl">{formatMoney(totalCents)}</strong>{" "}
          <span className="muted block text-xs">
            {results.some(({ line }) => !line)
              ? "Leaves out lines with no price"
              : savingCents > 0 && `Saves ${formatMoney(savingCents)}`}
          </span>
        </p>
        <button className="button button-main min-h-11 flex-none px-5">
          {isBusy ? "Issuing…" : "Issue Quote"}
        </button>
      </div>
    </Form>
  );
}
