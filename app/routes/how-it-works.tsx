import type { ReactNode } from "react";
import { href } from "react-router";
import { TwoParts } from "#app/features/catalogue/two-parts.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { StepPath } from "#app/ui/step-path.tsx";
import { journey } from "#content/journey.ts";
import { training } from "#content/training.ts";

const lead =
  "Every course has two parts. You learn the knowledge online, on your own schedule, then prove the skills in person with an instructor.";

export const meta = pageMeta({ title: "How It Works", description: lead });

export default function HowItWorks(): ReactNode {
  return (
    <>
      <PageHero title="How It Works" lead={lead} />
      <div className="wrap mt-8 *:rounded-3xl">
        <TwoParts />
      </div>
      <SplitSection
        title="Step by Step"
        intro="The path is the same whether you are a first-time lifeguard or an instructor trainer."
      >
        <StepPath steps={journey} />
      </SplitSection>
      <SplitSection title="When It Is Time to Renew">
        <div className="max-w-prose space-y-4 text-lg">
          <p>
            Most cards last two years. Register for the renewal before yours runs out, because some
            courses must be renewed within {training.renewalGraceDays} days after they expire.
          </p>
          <p>
            Instructors have two options: teach a course, certify at least one student during the
            current period and pay the fee, or take the home study and a one-day class.
          </p>
        </div>
      </SplitSection>
      <ClosingCall
        title="Take the First Step"
        text="Choose a course, and study as soon as your login arrives."
      >
        <a href={href("/courses")} className="button button-main">
          View All Courses
        </a>
      </ClosingCall>
    </>
  );
}
