import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import { discounts } from "#content/discounts.ts";
import { pricingOptionTitles, type PricingOption } from "#domain/pricing/options.ts";

const summaries: Record<PricingOption, string> = {
  special: "Unpublished rates for military, schools, charities and more.",
  lowest: `Found it cheaper? Pay ${discounts.lowest.percentOfCompetitor}% of that price.`,
  inflation: `Recertifying? Pay ${discounts.inflation.percentOfLastYear}% of last year's price.`,
};

type Props = {
  action: string;
  offered: PricingOption[];
  initiallyChosen?: PricingOption[];
  /** Whether the prices are on this same page, which then keeps its place and its history entry. */
  staysOnPage?: boolean;
  children?: ReactNode;
};

export function OptionsForm({
  action,
  offered,
  initiallyChosen,
  staysOnPage,
  children,
}: Props): ReactNode {
  return (
    <form action={action} className="min-w-0 flex-1 print:hidden">
      <fieldset className="grid min-w-0 gap-3">
        <legend className="font-display text-2xl leading-tight font-bold">
          Which savings interest you?
        </legend>
        <p className="muted mt-1 mb-1">Choose any, or none. We explain each beside the prices.</p>
        {offered.map((option) => (
          <label key={option} className="choice sm:p-5">
            <input
              type="checkbox"
              name={option}
              value="true"
              data-unticked="false"
              defaultChecked={initiallyChosen?.includes(option)}
            />
            <span className="font-semibold">
              {pricingOptionTitles[option]}{" "}
              <span className="muted block text-sm font-normal">{summaries[option]}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {children}
      <button
        {...(staysOnPage && { "data-stays": "", "data-replaces": "" })}
        className="button button-main mt-6 max-sm:w-full"
      >
        View Pricing
        <Icon of={ArrowRight} size={18} />
      </button>
    </form>
  );
}

export function OptionBadges({ options }: { options: PricingOption[] }): ReactNode {
  const labels =
    options.length > 0 ? options.map((option) => pricingOptionTitles[option]) : ["All Options"];
  return (
    <ul aria-label="Your options" className="flex w-full flex-wrap gap-2 pb-2 print:hidden">
      {labels.map((label) => (
        <li key={label} className="tag">
          {label}
        </li>
      ))}
    </ul>
  );
}
