import type { ReactNode } from "react";
import { href } from "react-router";
import { ChartOptions } from "#app/features/pricing/chart-options.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { BackLink } from "#app/ui/back-link.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { onsiteIncludes } from "#content/price-terms.ts";

export const meta = pageMeta({
  title: "Onsite Group Pricing",
  description:
    "Our instructor trains your group at your site, at one all-inclusive price per candidate. Choose your savings and see the prices.",
});

export default function OnsiteGroupPricingRoute(): ReactNode {
  return (
    <>
      <PageHero
        above={<BackLink to={href("/employer-instructor-pricing")} />}
        title="Onsite Group Pricing"
        lead={`Our instructor comes to you. One price per candidate covers ${onsiteIncludes}.`}
      />
      <ChartOptions way="onsite" chartPath={href("/onsite-group-pricing-chart")} />
    </>
  );
}
