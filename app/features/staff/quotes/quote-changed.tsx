import type { ReactNode } from "react";
import { FocusedNotice } from "#app/ui/focused-notice.tsx";
import { formatMoney } from "#domain/pricing/money.ts";
import type { QuoteStanding } from "#domain/quotes/quote.ts";

type Props = { quote: QuoteStanding; onDiscard: () => void };

export function QuoteChanged({ quote, onDiscard }: Props): ReactNode {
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
