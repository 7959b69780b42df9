import type { ReactNode } from "react";
import { Brand } from "#app/shell/brand.tsx";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Notice } from "#app/ui/notice.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import { customerAppreciation as offer } from "#content/customer-appreciation.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { isOfferRunning } from "#domain/pricing/offers.ts";

const terms = [
  `${offer.percentOff}% off every course except Certified Pool Operator`,
  "A free instructor or trainer certification",
  `Ends ${offer.month} ${offer.lastDay}`,
];

export function AppreciationOffer(): ReactNode {
  const { today } = useSite();
  return (
    <div className="on-navy">
      <div className="wrap pt-8 pb-14 sm:pb-24">
        <div className="flex">
          <Brand />
        </div>
        <div className="mt-10 grid grid-cols-1 items-center gap-x-14 gap-y-8 sm:mt-20 lg:grid-cols-2">
          <div>
            <h1 className="text-hero">VIP {offer.month} Customer Appreciation</h1>
            <p className="muted mt-5 max-w-md text-lg">
              You trusted us to train your people. This is our thank-you: a better price on their
              next cards, and an instructor of your own.
            </p>
          </div>
          <div className="card overflow-hidden border-0">
            <p className="bg-sun-300 p-6 font-display text-hero font-bold sm:p-10">
              {offer.percentOff}% off
            </p>
            <div className="lane-line" />
            <div className="space-y-6 p-6 sm:p-10">
              <Ticks items={terms} className="text-lg" />
              {!isOfferRunning(offer, today) && (
                <Notice>Please check with us that this offer is available.</Notice>
              )}
              <div className="flex flex-wrap gap-3 max-sm:*:grow">
                <a
                  href={registerHref({ offer: "customer-appreciation" })}
                  className="button button-main"
                >
                  Claim This Offer
                </a>
                <PhoneLink className="button" />
              </div>
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
