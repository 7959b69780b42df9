import type { ReactNode } from "react";
import { commitment } from "#content/free-courses.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { prepayment, ticketPrice, type Offer } from "./offer-terms.ts";

const line = "flex items-baseline justify-between gap-4 py-3";

/** What the offer costs, set out as a till receipt. */
export function OfferReceipt({ offer }: { offer: Offer }): ReactNode {
  return (
    <div className="card shrink-0 overflow-hidden shadow-lift lg:w-96">
      <div className="lane-line" />
      <div className="p-5 sm:p-7">
        <p className="eyebrow">What you pay</p>
        <dl className="leading-snug">
          <div className={line}>
            <dt>{`${offer.title} course`}</dt>
            <dd className="text-right font-bold">
              {offer.normalCents && (
                <span className="muted block text-sm font-normal whitespace-nowrap">{`Normally ${formatMoney(offer.normalCents)}`}</span>
              )}
              <span className="tag bg-sun-300 text-base">Free</span>
            </dd>
          </div>
          <div className={`${line} border-t border-sand-200`}>
            <dt>
              {offer.isPriced
                ? `${offer.prepaidTickets} student tickets at ${ticketPrice(offer)}`
                : "Student tickets"}
            </dt>
            <dd className="font-bold whitespace-nowrap">{prepayment(offer)}</dd>
          </div>
          <div
            className={`${line} border-t-2 border-dashed border-navy-200 font-display font-bold`}
          >
            <dt className="text-xl">To start</dt>
            <dd className="text-3xl">{prepayment(offer)}</dd>
          </div>
        </dl>
        <p className="muted text-sm">{`You commit to ${commitment}.`}</p>
      </div>
    </div>
  );
}
