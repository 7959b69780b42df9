import type { ReactNode } from "react";
import { EmailLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import { discounts } from "#content/discounts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { pricingOptionTitles, type PricingOption } from "#domain/pricing/options.ts";

const sectionIds = {
  special: "special-discounts",
  lowest: "lowest-price",
  inflation: "inflation-buster",
};

type Props = {
  listed: PricingOption[];
  chosen: PricingOption[];
  open: PricingOption[];
  /** Who may qualify for a special discount. */
  categories: string[];
  formType: "individual" | "employer";
};

type ProgramProps = Pick<Props, "categories"> & { option: PricingOption; formHref: string };

function RequestLink({ option, formHref }: Omit<ProgramProps, "categories">): ReactNode {
  const { email } = useSite();
  if (email && option !== "special") return <EmailLink subject={pricingOptionTitles[option]} />;
  return (
    <a href={formHref} className="link">
      {option === "special" ? "Ask an account specialist" : "our contact form"}
    </a>
  );
}

function Program({ option, categories, formHref }: ProgramProps): ReactNode {
  const request = <RequestLink option={option} formHref={formHref} />;
  if (option === "special") {
    return (
      <>
        <p>These are not published, and only an account specialist can apply one. Ask about:</p>
        <ul className="flex flex-wrap gap-1.5">
          {categories.map((category) => (
            <li key={category} className="tag">
              {category}
            </li>
          ))}
        </ul>
        <Ticks items={discounts.special.promotions} />
        <p>{request}</p>
      </>
    );
  }
  if (option === "lowest") {
    return (
      <>
        <p>
          Find a lower price elsewhere and{" "}
          <strong>{`pay ${discounts.lowest.percentOfCompetitor}% of it`}</strong>, provided that the
          other course:
        </p>
        <Ticks items={discounts.lowest.conditions} />
        <p>Send a link to that course to {request}.</p>
      </>
    );
  }
  return (
    <>
      <p>
        When you recertify,{" "}
        <strong>{`pay ${discounts.inflation.percentOfLastYear}% of last year's price`}</strong>.
      </p>
      <p>Send your prior invoice number or receipt to {request}.</p>
    </>
  );
}

export function DiscountPrograms({ listed, chosen, open, categories, formType }: Props): ReactNode {
  return (
    <section className="card prints-open overflow-hidden">
      <div className="px-5 pt-5 pb-3">
        <h2 className="text-2xl">Ways to pay less</h2>
        <p className="muted mt-1 text-sm">
          Applied on request. Listed prices are before any discount.
        </p>
      </div>
      {listed.map((option) => {
        const isChosen = chosen.includes(option);
        const title = (
          <>
            <span className="min-w-0 flex-1">{pricingOptionTitles[option]}</span>
            {isChosen && <span className="tag bg-sun-300 font-sans">Selected</span>}
          </>
        );
        const options = isChosen ? chosen : [...chosen, option];
        return (
          <div
            key={option}
            className={`break-inside-avoid border-t border-sand-200 px-5 ${isChosen ? "bg-sun-100" : ""}`}
          >
            <AccordionItem id={sectionIds[option]} title={title} open={open.includes(option)}>
              <div className="grid grid-cols-1 gap-3 text-sm">
                <Program
                  option={option}
                  categories={categories}
                  formHref={registerHref({ type: formType, options })}
                />
              </div>
            </AccordionItem>
          </div>
        );
      })}
    </section>
  );
}
