import type { ReactNode } from "react";
import { href } from "react-router";
import { CoursePrices } from "#app/features/pricing/course-prices.tsx";
import { EstimateInvitation } from "#app/features/pricing/estimate/estimate-invitation.tsx";
import { PricingChoices } from "#app/features/pricing/pricing-choices.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { pricedRowsQuery } from "#domain/pricing/options.ts";

export const meta = pageMeta({
  title: "Pricing",
  description:
    "Published prices for every lifeguard, swim instructor, CPR and pool operator course, for individuals, employers and instructors.",
  canonicalPath: href("/pricing"),
});

export default function PricingRoute(): ReactNode {
  return (
    <>
      <PageHero
        title="Pricing"
        lead="Our prices are public. Start with who is getting certified."
      />
      <CoursePrices rowIds={usePageQuery(pricedRowsQuery)} />
      <PricingChoices
        choices={[
          {
            to: href("/individual-pricing"),
            title: "Individual Pricing",
            text: "A course for yourself or your child. Study online, then take the class near you.",
            subject: "person",
            way: "individual",
          },
          {
            to: href("/employer-instructor-pricing"),
            title: "Employer/Instructor Pricing",
            text: "Certify a team or your own students. Most courses cost less per person as the group grows.",
            subject: "team",
            way: "tickets",
          },
        ]}
      />
      <EstimateInvitation />
    </>
  );
}
