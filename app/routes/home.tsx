import type { ReactNode } from "react";
import { href } from "react-router";
import { CategoryGrid } from "#app/features/catalogue/category-grid.tsx";
import { AboutTeaser } from "#app/features/home/about-teaser.tsx";
import { CustomerService } from "#app/features/home/customer-service.tsx";
import { Hero } from "#app/features/home/hero.tsx";
import { organizationData } from "#app/features/home/organization-data.ts";
import { ScoutingBanner } from "#app/features/home/scouting-banner.tsx";
import { Testimonials } from "#app/features/home/testimonials.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";

export const meta = pageMeta({
  title: "Lifeguard, CPR and Water Safety Courses",
  description:
    "Get certified as a lifeguard, swim instructor, CPR responder or pool operator. Study online, then prove your skills with an instructor.",
  structuredData: (site) => [organizationData(site)],
});

export default function Home(): ReactNode {
  return (
    <>
      <Hero />

      <AboutTeaser />
      <section className="wrap mb-12 sm:mb-20">
        <div className="flex flex-wrap items-center justify-between gap-4 border-t border-sand-200 pt-12 sm:pt-16">
          <h2 className="text-section">Find Your Certification</h2>
          <a href={href("/courses")} className="button">
            View All Courses
          </a>
        </div>
        <CategoryGrid brief />
      </section>
      <ClosingCall
        title="Ready to Get Certified?"
        text="Tell us where you are and when you need your card."
      >
        <a href={href("/contact-register")} className="button">
          What Classes Are in My Area?
        </a>
        <a href={href("/contact-register")} className="button button-main">
          Register Now
        </a>
      </ClosingCall>
      <CustomerService />
      <Testimonials />
      <ScoutingBanner />
    </>
  );
}
