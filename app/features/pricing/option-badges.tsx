import type { ReactNode } from "react";
import { pricingOptionTitles, type PricingOption } from "#domain/pricing/options.ts";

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
