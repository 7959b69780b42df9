import type { ReactNode } from "react";
import { useCatalogue, useSite } from "#app/shell/use-edition.ts";
import type { SiteSettings } from "#domain/site/site.ts";
import { listedTerms, termsOf, type Offer } from "./offer-terms.ts";

export type BuyButtonName = keyof SiteSettings["buyButtons"];

type Props = { offer: Offer; button: BuyButtonName; formHref: string };

/** The link to the form is always there, so a blocked or unset buy button strands nobody. */
export function ReservePanel({ offer, button, formHref }: Props): ReactNode {
  const { stripeKey, buyButtons } = useSite();
  const id = offer.isPriced && buyButtons[button];
  return (
    <div className="card break-inside-avoid border-sun-300 bg-sun-100 p-4 sm:p-6">
      <h3 className="text-xl">Reserve your course</h3>
      <p className="mt-2">{termsOf(offer)}</p>
      <p className="muted mt-2 text-sm">{listedTerms(useCatalogue(), offer)}</p>
      <p className="muted mt-2 text-sm">Places are limited: first come, first served.</p>
      {id && stripeKey && (
        <div className="mt-3 overflow-x-auto print:hidden">
          <outside-script data-src="https://js.stripe.com/v3/buy-button.js" />
          <stripe-buy-button buy-button-id={id} publishable-key={stripeKey} />
        </div>
      )}
      <a
        href={formHref}
        className={`mt-4 print:hidden ${id ? "link inline-block" : "button button-solid"}`}
      >
        {id ? "Reserve through our form" : "Request your place"}
      </a>
    </div>
  );
}
