import type { ReactNode } from "react";
import { href } from "react-router";
import { BookingButton, BookingCall } from "#app/features/offers/booking.tsx";
import { Figures } from "#app/features/offers/figures.tsx";
import { OfferAccordion } from "#app/features/offers/offer-accordion.tsx";
import { VideoSection } from "#app/features/offers/video-section.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { commitment } from "#content/free-courses.ts";
import { reasonsToTeach } from "#content/instructor-offers.ts";

export const meta = pageMeta({
  title: "Free Safety Instructor Certifications",
  description:
    "Become a CPR instructor, lifeguard instructor or swim instructor trainer with no course fee when you prepay tickets and commit to teach.",
});

export default function FreeSafetyInstructorRoute(): ReactNode {
  const { videos } = useSite();
  return (
    <>
      <PageHero
        title="Free Safety Instructor Certifications"
        lead={`Teach CPR and first aid, lifeguards or swim instructors. Your own course is free when you prepay your first student tickets and commit to ${commitment}.`}
        aside={<HeroPicture src="/pictures/card.svg" />}
      >
        <BookingButton to={href("/contact-register")} />
      </PageHero>
      <VideoSection video={videos.freeSafety} title="The three offers, explained" />
      <section className="wrap my-12 sm:my-16">
        <h2 className="text-section">Choose What You Will Teach</h2>
        <p className="muted mt-3 mb-8 max-w-3xl text-lg">
          Open an offer for its terms, what you could earn and the equipment you will need.
        </p>
        <OfferAccordion />
      </section>
      <SplitSection
        title="Why Teach With Us"
        intro="Certify your own staff when it suits you, or run paid classes."
      >
        <Figures items={reasonsToTeach} />
      </SplitSection>
      <BookingCall title="Not Sure Which One Fits?" to={href("/contact-register")} />
    </>
  );
}
