import type { ReactNode } from "react";
import { href } from "react-router";
import { pricingOptions } from "#domain/pricing/options.ts";
import type { TieredWay } from "#domain/pricing/ways-to-buy.ts";
import { OptionsForm } from "./options-form.tsx";
import { TierLadder } from "./tier-ladder.tsx";

/** The step before a price chart: its checkboxes, and a taste of its prices. */
export function ChartOptions({ way, chartPath }: { way: TieredWay; chartPath: string }): ReactNode {
  return (
    <div className="wrap grid grid-cols-1 items-start gap-10 pt-6 pb-14 sm:pt-10 lg:grid-cols-2 lg:gap-20">
      <OptionsForm action={chartPath} offered={pricingOptions} />
      <div className="card p-5 sm:p-7">
        <TierLadder way={way} />
        <p className="muted mt-4 border-t border-sand-200 pt-4">
          <a href={chartPath} className="link">
            See every course
          </a>
          {", or "}
          <a href={href("/quote")} className="link">
            get an instant quote
          </a>
          {" for your group."}
        </p>
      </div>
    </div>
  );
}
