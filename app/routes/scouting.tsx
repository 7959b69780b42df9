import type { ReactNode } from "react";
import { CourseTeasers } from "#app/features/catalogue/course-teasers.tsx";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { StepPath } from "#app/ui/step-path.tsx";
import { scouting } from "#content/scouting.ts";
import { registerHref } from "#domain/lead/register-link.ts";

export const meta = pageMeta({ title: scouting.title, description: scouting.lead });

export default function Scouting(): ReactNode {
  const ask = (
    <a href={registerHref({ offer: "scouting" })} className="button button-main">
      Ask for the Scout Offer
    </a>
  );
  return (
    <>
      <PageHero
        title={scouting.title}
        lead={scouting.lead}
        aside={<HeroPicture src="/pictures/lakeside-camp.svg" />}
      >
        {ask}
      </PageHero>
      <SplitSection title="Courses That Suit Scouting" intro="For Scouts, leaders and camp staff.">
        <CourseTeasers ids={scouting.courses} />
      </SplitSection>
      <SplitSection title="How to Claim It">
        <StepPath steps={scouting.steps} />
      </SplitSection>
      <ClosingCall
        title="Be Ready Before Camp Opens"
        text="Tell us your date, and we will work back from it."
      >
        {ask}
        <PhoneLink className="button" />
      </ClosingCall>
    </>
  );
}
