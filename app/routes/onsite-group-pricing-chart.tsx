import type { ReactNode } from "react";
import { href } from "react-router";
import { CallPanel } from "#app/features/pricing/call-panel.tsx";
import { DiscountPrograms } from "#app/features/pricing/discount-programs.tsx";
import { ImportantInformation } from "#app/features/pricing/important-information.tsx";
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
  title: "Onsite Group Pricing Chart",
  description:
    "All-inclusive prices per candidate for onsite lifeguard, swim instructor, CPR and pool operator training, by group size.",
});

const availability =
  "Instructors are in short supply nationwide, and our onsite dates sell out every year.";

export default function OnsiteGroupPricingChartRoute(): ReactNode {
  const options = usePageQuery(chartQuery);
  return (
    <>
      <PageHero
        above={<BackLink to={href("/onsite-group-pricing")} />}
        title="Onsite Group Pricing Chart"
        lead="All-inclusive prices per candidate, taught at your site by our instructor."
      >
        <a href={href("/quote")} className="button button-main print:hidden">
          Get an Instant Quote
        </a>
      </PageHero>

      <PriceSection
        programsFirst={options.length > 0}
        programs={
          <DiscountPrograms
            listed={pricingOptions}
            chosen={options}
            open={pricingOptions}
            categories={discounts.special.forOrganizations}
            formType="employer"
          />
        }
      >
        <TierTables way="onsite" options={options} />
        <ImportantInformation way="onsite" />
      </PriceSection>
      <CallPanel
        title="Check availability for your dates"
        text={availability}
        openLabel="Open Now"
        consultationHref={registerHref({ type: "employer", way: "onsite", options })}
        popup={{
          name: "onsite",
          title: "Limited Availability",
          text: `${availability} Talk to us early about your dates.`,
        }}
      />
    </>
  );
}
