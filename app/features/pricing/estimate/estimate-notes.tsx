import type { ReactNode } from "react";
import { href } from "react-router";
import { EmailLink, PhoneLink } from "#app/shell/contact-links.tsx";
import { paymentMethods } from "#content/payment-methods.ts";
import { tierRule } from "#content/price-terms.ts";

export function EstimateNotes(): ReactNode {
  return (
    <div className="break-inside-avoid bg-sand-100 print:bg-white">
      <div className="wrap grid gap-8 py-12 text-sm md:grid-cols-3 print:grid-cols-3 print:pt-3 print:pb-0">
        <section>
          <h2 className="mb-2 text-lg">How it is worked out</h2>
          <p className="muted">
            {`This is an estimate from our published prices, before any discount. ${tierRule} See the full `}
            <a href={href("/onsite-group-pricing-chart")} className="link">
              onsite chart
            </a>
            {" and "}
            <a href={href("/instructor-pricing-chart")} className="link">
              ticket chart
            </a>
            .
          </p>
        </section>
        <section>
          <h2 className="mb-2 text-lg">Ways to pay</h2>
          <p className="muted">{`${paymentMethods.join(". ")}.`}</p>
        </section>
        <section>
          <h2 className="mb-2 text-lg">Ask about discounts</h2>
          <p className="muted">An account specialist can apply discounts that are not published.</p>
          <p className="flex flex-wrap gap-x-5 *:py-1">
            <PhoneLink />
            <EmailLink subject="Group quote" />
          </p>
        </section>
      </div>
    </div>
  );
}
