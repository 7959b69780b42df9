import type { ReactNode } from "react";
import { href } from "react-router";
import { CallPanel } from "#app/features/pricing/call-panel.tsx";
import { DiscountPrograms } from "#app/features/pricing/discount-programs.tsx";
import { ImportantInformation } from "#app/features/pricing/important-information.tsx";
import { OptionBadges } from "#app/features/pricing/options-form.tsx";
import { PriceSection } from "#app/features/pricing/price-section.tsx";
import { TierTables } from "#app/features/pricing/tier-tables.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { BackLink } from "#app/ui/back-link.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { discounts } from "#content/discounts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { chartQuery, pricingOptions } from "#domain/pricing/options.ts";

export const meta = pageMeta({
  title: "Instructor Pricing Chart",
  description:
    "Ticket prices for every course at every quantity, for instructors and for employers with an instructor on staff.",
});

export default function InstructorPricingChartRoute(): ReactNode {
  const options = usePageQuery(chartQuery);
  const formHref = registerHref({ type: "employer", way: "tickets", options });
  const order = (
    <a href={formHref} className="button button-main print:hidden">
      Order tickets
    </a>
  );
  return (
    <>
      <PageHero
        above={<BackLink to={href("/instructor-pricing")} />}
        title="Instructor Pricing Chart"
        lead="One ticket enrolls one student in a class that you teach. Most cost less the more you buy."
      >
        <OptionBadges options={options} />
        {order}
        <a href={href("/quote")} className="button print:hidden">
          Get an Instant Quote
        </a>
      </PageHero>

      <PriceSection
        isScrolledTo={options.length > 0}
        programsFirst={options.length > 0}
        programs={
          <DiscountPrograms
            listed={pricingOptions}
            chosen={options}
            open={options.length > 0 ? options : pricingOptions}
            categories={discounts.special.forPeople}
            formType="employer"
          />
        }
      >
        <TierTables way="tickets" options={options} />
        <div className="flex flex-wrap items-center gap-x-5 gap-y-2 print:hidden">
          {order}
          <p className="muted text-sm">
            Teaching independently? Give your own name as the company.
          </p>
        </div>
        <ImportantInformation way="tickets" />
      </PriceSection>
      <CallPanel
        title="Talk to an account specialist"
        text="Tell us what you teach and how many students you expect, and we will find your best rate."
        consultationHref={formHref}
        popup={{
          name: "instructor",
          title: "Ask about unpublished rates",
          text: "An account specialist can check which discounts apply to your ticket order.",
        }}
      />
    </>
  );
}
