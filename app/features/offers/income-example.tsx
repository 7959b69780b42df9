import type { ReactNode } from "react";
import { formatMoney } from "#domain/pricing/money.ts";
import type { Offer } from "./offer-terms.ts";

export function IncomeExample({ offer }: { offer: Offer }): ReactNode {
  return (
    <div className="@container">
      <ul className="grid grid-cols-2 gap-x-5 gap-y-6 @2xl:grid-cols-4">
        {offer.income.map(({ cents, toCents, about, text }) => (
          <li key={text} className="muted border-t-4 border-aqua-400 pt-2 text-sm leading-snug">
            <strong className="block font-display text-2xl text-navy-900 sm:text-3xl">
              {about && <span className="text-sm">about </span>}
              {`${formatMoney(cents)}${toCents ? `–${formatMoney(toCents)}` : ""} `}
            </strong>
            {text}
          </li>
        ))}
      </ul>
      <p className="muted mt-5 text-sm">
        {offer.isPriced && offer.incomeNote} These figures are an illustration, before your other
        costs.
      </p>
    </div>
  );
}
