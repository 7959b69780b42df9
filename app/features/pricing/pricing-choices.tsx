import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { headlineCourses } from "#content/price-examples.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { headlinePrice, topTierMinimum, type WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import { ChoiceArt, type ChoiceSubject } from "./choice-art.tsx";

type Choice = {
  to: string;
  title: string;
  text: string;
  subject: ChoiceSubject;
  /** The way whose best prices the card shows. */
  way: WayToBuy;
};

const priceConditions = {
  individual: "Per person. A local instructor may charge for the class.",
  onsite: `With ${topTierMinimum} or more people in a course, each as low as`,
  tickets: `With ${topTierMinimum} or more tickets for a course, each as low as`,
};

function ChoiceCard({ to, title, text, subject, way }: Choice): ReactNode {
  const catalogue = useCatalogue();
  return (
    <li className="card group relative flex flex-col overflow-hidden transition-shadow hover:shadow-lift has-focus-visible:outline-3 has-focus-visible:outline-offset-2">
      <ChoiceArt subject={subject} />
      <div className="flex flex-1 flex-col p-5 sm:p-7">
        <h2 className="text-lg min-[23rem]:text-xl lg:text-2xl">
          <a
            href={to}
            className="flex items-center justify-between gap-3 outline-none after:absolute after:inset-0"
          >
            <span className="min-w-0">{title}</span>
            <span className="grid size-11 shrink-0 place-items-center rounded-full bg-navy-900 text-white transition-colors group-hover:bg-rescue-600">
              <Icon of={ArrowRight} size={20} />
            </span>
          </a>
        </h2>
        <p className="muted mt-2 mb-5 flex-1">{text}</p>
        <p className="border-t border-sand-200 pt-4 text-sm leading-snug font-semibold text-aqua-700">
          {priceConditions[way]}
        </p>
        <dl className="mt-3 grid grid-cols-2 gap-4">
          {Object.values(headlineCourses).map((id) => {
            const row = requirePriceRow(catalogue, id);
            return (
              <div key={id} className="flex flex-col justify-between">
                <dt className="text-sm leading-snug">{row.name}</dt>
                <dd className="font-display text-3xl font-bold">
                  {formatPrice(headlinePrice(row, way))}
                </dd>
              </div>
            );
          })}
        </dl>
      </div>
    </li>
  );
}

export function PricingChoices({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <ul className="wrap grid grid-cols-1 gap-6 pt-6 pb-14 sm:pt-10 md:grid-cols-2">
      {choices.map((choice) => (
        <ChoiceCard key={choice.to} {...choice} />
      ))}
    </ul>
  );
}
