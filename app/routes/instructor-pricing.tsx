import type { ReactNode } from "react";
import { href } from "react-router";
import { ChartOptions } from "#app/features/pricing/chart-options.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { BackLink } from "#app/ui/back-link.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { claims } from "#content/claims.ts";

export const meta = pageMeta({
  title: "Instructor Pricing",
  description:
    "Buy student access codes in bulk and teach the class yourself. Choose your savings and see ticket prices.",
});

export default function InstructorPricingRoute(): ReactNode {
  return (
    <>
      <PageHero
        above={<BackLink to={href("/employer-instructor-pricing")} />}
        title="Instructor Pricing"
        lead={`Buy student access codes, called tickets, and teach the class yourself. Already an instructor? Cut material and card costs by ${claims.savings.materialsRange}, depending on course and quantity.`}
      />
      <ChartOptions way="tickets" chartPath={href("/instructor-pricing-chart")} />
    </>
  );
}
