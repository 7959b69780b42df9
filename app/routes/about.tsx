import type { ReactNode } from "react";
import { href } from "react-router";
import { Mission, OrganizationsServed } from "#app/features/company/about-sections.tsx";
import { EmployerBenefits } from "#app/features/company/employer-benefits.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";

const lead =
  "We make lifeguard, water safety and CPR certification easier to reach and to afford, so that more water has someone watching it.";

export const meta = pageMeta({ title: "About Us", description: lead });

export default function About(): ReactNode {
  return (
    <>
      <PageHero
        title="About Us"
        lead={lead}
        aside={<HeroPicture src="/pictures/lifeguard.svg" />}
      />
      <Mission />
      <OrganizationsServed />
      <EmployerBenefits />
      <ClosingCall
        title="Start With One Course"
        text="Every course page shows its price, and what the course asks of you, up front."
      >
        <a href={href("/courses")} className="button button-main">
          Explore Our Courses
        </a>
      </ClosingCall>
    </>
  );
}
