import type { ReactNode } from "react";
import { href } from "react-router";
import { BookingButton, BookingCall } from "#app/features/offers/booking.tsx";
import { CoursesOffered } from "#app/features/offers/courses-offered.tsx";
import { Figures } from "#app/features/offers/figures.tsx";
import { VideoSection } from "#app/features/offers/video-section.tsx";
import { WaysToSave } from "#app/features/offers/ways-to-save.tsx";
import { SampleEstimate } from "#app/features/pricing/estimate/sample-estimate.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { claims } from "#content/claims.ts";
import { missionFigures } from "#content/info-page.ts";
import { registerHref } from "#domain/lead/register-link.ts";

export const meta = pageMeta({
  title: "Cut Your Training Costs",
  description:
    "Pay less for lifeguard, CPR and water safety certification, with your own instructor or with ours.",
});

export default function InfoRoute(): ReactNode {
  const { videos } = useSite();
  const formHref = registerHref({ type: "employer" });
  return (
    <>
      <PageHero
        above={<p className="eyebrow">For employers</p>}
        title={`Cut Your Safety Training Costs by ${claims.savings.overallRange}`}
        lead="Lifeguard, CPR and water safety certification for your whole staff. What you save depends on the course and the quantity."
        aside={<SampleEstimate className="shrink-0 lg:w-5/12" />}
      >
        <BookingButton to={formHref} />
        <a href={href("/quote")} className="button print:hidden">
          Get an Instant Quote
        </a>
      </PageHero>
      <VideoSection video={videos.info} title="How we cut your training costs" />
      <SplitSection title="Who We Are">
        <p className="max-w-prose text-lg sm:text-xl">
          {`We certify the staff of camps, schools, swim programs, childcare centers and resorts. Each course pairs online home study with an instructor-led class, and our certifications are recognized in all ${claims.states} states, the US territories and ${claims.countries} countries.`}
        </p>
      </SplitSection>
      <SplitSection
        tinted
        title="Our Mission"
        intro="When training costs less, more people are ready to help in the minutes that count."
      >
        <Figures items={missionFigures} />
      </SplitSection>
      <WaysToSave />
      <CoursesOffered />
      <BookingCall title="Ready to Learn More?" to={formHref} />
    </>
  );
}
