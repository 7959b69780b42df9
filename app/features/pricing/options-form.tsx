import { ArrowRight } from "lucide";
import type { ReactNode, SubmitEvent } from "react";
import { Icon } from "#app/ui/icon.tsx";
import { discounts } from "#content/discounts.ts";
import { pricingOptionTitles, type PricingOption } from "#domain/pricing/options.ts";

const summaries: Record<PricingOption, string> = {
  special: "Unpublished rates for military, schools, charities and more.",
  lowest: `Found it cheaper? Pay ${discounts.lowest.percentOfCompetitor}% of that price.`,
  inflation: `Recertifying? Pay ${discounts.inflation.percentOfLastYear}% of last year's price.`,
};

type Props = {
  /** Where the form goes without scripts. */
  action: string;
  offered: PricingOption[];
  initiallyChosen?: PricingOption[];
  onChoose: (chosen: PricingOption[]) => void;
  children?: ReactNode;
};

export function OptionsForm({
  action,
  offered,
  initiallyChosen,
  onChoose,
  children,
}: Props): ReactNode {
  function choose(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const ticked = new FormData(event.currentTarget);
    onChoose(offered.filter((option) => ticked.has(option)));
  }

  return (
    <form action={action} onSubmit={choose} className="min-w-0 flex-1 print:hidden">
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
      <button className="button button-main mt-6 max-sm:w-full">
        View Pricing
        <Icon of={ArrowRight} size={18} />
      </button>
    </form>
  );
}
