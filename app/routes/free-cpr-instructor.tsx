import type { ReactNode } from "react";
import { BookingButton, BookingCall } from "#app/features/offers/booking.tsx";
import { IncomeExample } from "#app/features/offers/income-example.tsx";
import { OfferReceipt } from "#app/features/offers/offer-receipt.tsx";
import { termsOf, useOffer } from "#app/features/offers/offer-terms.ts";
import { ProgramSummary } from "#app/features/offers/program-summary.tsx";
import { ReservePanel } from "#app/features/offers/reserve-panel.tsx";
import { VideoSection } from "#app/features/offers/video-section.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { StepPath } from "#app/ui/step-path.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import {
  certificationSteps,
  cprEquipmentBudgetCents,
  cprOffer,
} from "#content/instructor-offers.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatMoney } from "#domain/pricing/money.ts";

export const meta = pageMeta({
  title: "Free CPR & First Aid Instructor Certification",
  description:
    "Become a CPR & First Aid instructor with no course fee when you prepay student tickets and commit to certifying others.",
});

export default function FreeCprInstructorRoute(): ReactNode {
  const { videos } = useSite();
  const offer = useOffer(cprOffer);
  const formHref = registerHref({ offer: offer.offerId, course: offer.courseId });
  return (
    <>
      <PageHero
        title="Free CPR & First Aid Instructor Certification"
        lead={termsOf(offer)}
        aside={<OfferReceipt offer={offer} />}
      >
        <BookingButton to={formHref} />
      </PageHero>
      <VideoSection video={videos.freeCpr} title="The offer, explained in 5 minutes" />
      <SplitSection
        title="How the Offer Works"
        intro={`We waive the ${offer.normalCents ? `${formatMoney(offer.normalCents)} ` : ""}course fee. You pay only for student tickets, and each one certifies one person.`}
      >
        <div className="grid grid-cols-1 items-start gap-8 md:grid-cols-2">
          <StepPath steps={certificationSteps} />
          <ReservePanel offer={offer} button="freeCpr" formHref={formHref} />
        </div>
      </SplitSection>
      <ProgramSummary offer={offer} />
      <SplitSection
        title="What You Could Earn"
        intro="Certify your own staff at cost, or open your classes to the public."
      >
        <IncomeExample offer={offer} />
      </SplitSection>
      <SplitSection title="Equipment FAQ">
        <div className="card prints-open px-5 sm:px-7">
          <AccordionItem title="Where do I get the equipment?" open>
            <p>{`From any supplier of CPR training equipment. A starter set costs under ${formatMoney(cprEquipmentBudgetCents)}.`}</p>
          </AccordionItem>
          <AccordionItem title="What will I need?">
            <Ticks items={offer.equipment} />
          </AccordionItem>
        </div>
      </SplitSection>
      <BookingCall title="Questions Before You Reserve?" to={formHref} />
    </>
  );
}
