import type { ReactNode } from "react";
import { href } from "react-router";
import { CallPanel } from "#app/features/pricing/call-panel.tsx";
import { DiscountPrograms } from "#app/features/pricing/discount-programs.tsx";
import { IndividualTables } from "#app/features/pricing/individual-tables.tsx";
import { OptionsForm } from "#app/features/pricing/options-form.tsx";
import { PriceSection, pricesId } from "#app/features/pricing/price-section.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { BackLink } from "#app/ui/back-link.tsx";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import { discounts } from "#content/discounts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { individualOptions, individualPricingQuery } from "#domain/pricing/options.ts";

export const meta = pageMeta({
  title: "Individual Pricing",
  description:
    "The price of every lifeguard, swim instructor, CPR and pool operator course for one person, with our lowest price guarantee.",
});

export default function IndividualPricingRoute(): ReactNode {
  const { shown, options } = usePageQuery(individualPricingQuery);
  return (
    <>
      <PageHero
        above={<BackLink to={href("/pricing")}>Back to Pricing</BackLink>}
        title="Individual Pricing"
        lead="One person, one course. Study online at your own pace, then take the skills class in person."
      />
      <div className="wrap flex items-center gap-20 pt-6 pb-14 sm:pt-10 print:hidden">
        <OptionsForm
          action={`${href("/individual-pricing")}#${pricesId}`}
          offered={individualOptions}
          initiallyChosen={options}
          staysOnPage
        >
          <input type="hidden" name="view" value="prices" />
        </OptionsForm>
        <HeroPicture src="/pictures/pool.svg" />
      </div>
      <PriceSection
        isScrolledTo={shown}
        className={shown ? "" : "hidden print:block"}
        programsFirst={options.length > 0}
        programs={
          <DiscountPrograms
            key={options.join()}
            listed={individualOptions}
            chosen={options}
            open={options}
            categories={discounts.special.forPeople}
            formType="individual"
          />
        }
      >
        <p className="card border-aqua-200 bg-aqua-50 p-4">
          Prices are per person. A local instructor may charge separately for the in-person class.
          For a group,{" "}
          <a href={href("/quote")} className="link">
            get an instant quote
          </a>
          .
        </p>
        <IndividualTables options={options} />
      </PriceSection>
      <CallPanel
        title="You may qualify for a lower price"
        text={`${discounts.special.promotions.join(". ")}.`}
        consultationHref={registerHref({ type: "individual", options })}
        popup={{
          name: "individual",
          waitsForIdle: true,
          title: "Still deciding?",
          text: "We can help you choose a course and check whether a discount applies to you.",
        }}
      />
    </>
  );
}
