import type { ReactNode } from "react";
import { href } from "react-router";
import { EstimateInvitation } from "#app/features/pricing/estimate/estimate-invitation.tsx";
import { PricingChoices } from "#app/features/pricing/pricing-choices.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { BackLink } from "#app/ui/back-link.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { claims } from "#content/claims.ts";
import { registerHref } from "#domain/lead/register-link.ts";

export const meta = pageMeta({
  title: "Employer/Instructor Pricing",
  description:
    "Two ways to certify a group: buy tickets and teach with your own instructor, or have ours come to you.",
});

export default function EmployerInstructorPricingRoute(): ReactNode {
  const { savings, daysToCertify } = claims;
  return (
    <>
      <PageHero
        above={<BackLink to={href("/pricing")}>Back to Pricing</BackLink>}
        title={
          <>
            Employer/
            <wbr />
            Instructor Pricing
          </>
        }
        lead={
          <>
            Who will teach the class: your instructor or ours? If you are not sure,{" "}
            <a href={registerHref({ type: "employer" })} className="link whitespace-nowrap">
              contact us
            </a>{" "}
            and we will work it out with you.
          </>
        }
      />
      <PricingChoices
        choices={[
          {
            to: href("/instructor-pricing"),
            title: "Instructor",
            text: `Buy student tickets and teach the class yourself. Save ${savings.inHouseRange}, and ${savings.inHouseAverage} on average, depending on course and quantity. We can certify an instructor in as little as ${daysToCertify} days.`,
            subject: "tickets",
            way: "tickets",
          },
          {
            to: href("/onsite-group-pricing"),
            title: "Onsite Group Training",
            text: "Our instructor comes to you, and one price covers the course, the class, the materials and the card. Dates sell out every year, so book early.",
            subject: "chair",
            way: "onsite",
          },
        ]}
      />
      <EstimateInvitation />
    </>
  );
}
