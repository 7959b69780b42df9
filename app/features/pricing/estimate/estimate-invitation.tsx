import type { ReactNode } from "react";
import { href } from "react-router";
import { SampleEstimate } from "./sample-estimate.tsx";

export function EstimateInvitation(): ReactNode {
  return (
    <section className="bg-aqua-100 print:hidden">
      <div className="wrap grid grid-cols-1 items-center gap-8 py-14 md:grid-cols-2 lg:gap-20">
        <div>
          <p className="eyebrow">Certifying a group?</p>
          <h2 className="mt-2 text-section">See your total three ways, as you type</h2>
          <p className="muted mt-4 text-lg">
            Enter a head count for each course. We apply the quantity prices, compare the routes and
            tell you when a larger order would cost less.
          </p>
          <a href={href("/quote")} className="button button-main mt-6">
            Get an Instant Quote
          </a>
        </div>
        <SampleEstimate />
      </div>
    </section>
  );
}
