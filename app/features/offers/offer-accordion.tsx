import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { StepPath } from "#app/ui/step-path.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import { commitment } from "#content/free-courses.ts";
import {
  certificationSteps,
  cprOffer,
  lifeguardOffer,
  swimOffer,
  type InstructorOffer,
} from "#content/instructor-offers.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { BookingButton } from "./booking.tsx";
import { IncomeExample } from "./income-example.tsx";
import { prepayment, ticketNoteOf, ticketPrice, useOffer, type Offer } from "./offer-terms.ts";
import { ReservePanel, type BuyButtonName } from "./reserve-panel.tsx";

type Section = { offer: InstructorOffer; button: BuyButtonName; picture: string };

const sections: Section[] = [
  {
    offer: cprOffer,
    button: "cprInstructor",
    picture: "cpr-instructor",
  },
  {
    offer: lifeguardOffer,
    button: "lifeguardInstructor",
    picture: "lifeguard-instructor",
  },
  {
    offer: swimOffer,
    button: "swimInstructor",
    picture: "swim-instructor-trainer",
  },
];

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="break-inside-avoid">
      <h3 className="eyebrow mb-3 font-sans">{title}</h3>
      {children}
    </div>
  );
}

function OfferDetails({ offer, button }: Section & { offer: Offer }): ReactNode {
  const catalogue = useCatalogue();
  const formHref = registerHref({ offer: offer.offerId, course: offer.courseId });
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-9 border-t border-sand-200 pt-7 lg:grid-cols-[3fr_2fr]">
      <div className="min-w-0 space-y-9">
        {offer.specializations && (
          <Part title="Specializations You Can Teach">
            <Ticks items={offer.specializations} />
          </Part>
        )}
        <Part title="Certification Process">
          <StepPath steps={certificationSteps} />
        </Part>
        <Part title="Income Example">
          <IncomeExample offer={offer} />
        </Part>
      </div>
      <div className="min-w-0 space-y-9">
        <Part title="Staff Certification Pricing">
          <p className="muted">
            <strong className="font-display text-4xl text-navy-900">{ticketPrice(offer)}</strong>
            {` for each person you certify. ${ticketNoteOf(catalogue, offer)}`}
          </p>
        </Part>
        <Part title="Equipment You Will Need">
          <Ticks items={offer.equipment} />
        </Part>
        <Part title="How to Get Started">
          <p className="muted mb-4">Talk it through with us first, or reserve your course below.</p>
          <BookingButton to={formHref} />
        </Part>
        <ReservePanel offer={offer} button={button} formHref={formHref} />
      </div>
    </div>
  );
}

function OfferItem({ offer: starting, ...section }: Section): ReactNode {
  const offer = useOffer(starting);
  const { picture } = section;
  const title = (
    <>
      <img
        src={`/pictures/${picture}.svg`}
        alt=""
        loading="lazy"
        className="mr-3 aspect-8/5 w-48 rounded-xl object-cover max-md:hidden print:hidden"
      />
      <span className="min-w-0 flex-1 py-1 text-xl sm:text-2xl">
        {offer.title}{" "}
        <span className="muted mt-1 mb-2 block font-sans text-base font-normal">
          {offer.description}
        </span>{" "}
        <span className="tag bg-sun-100 font-sans text-sm">
          {offer.isPriced
            ? `Free with ${offer.prepaidTickets} prepaid tickets, ${prepayment(offer)}`
            : "Free with prepaid tickets"}
        </span>{" "}
        <span className="muted mt-1.5 block font-sans text-sm font-normal">{`You commit to ${commitment}.`}</span>
      </span>
    </>
  );
  return (
    <div className="card px-4 sm:px-6">
      <AccordionItem id={offer.id} name="offer" title={title}>
        <OfferDetails {...section} offer={offer} />
      </AccordionItem>
    </div>
  );
}

export function OfferAccordion(): ReactNode {
  return (
    <div className="prints-open space-y-4">
      {sections.map((section) => (
        <OfferItem key={section.offer.id} {...section} />
      ))}
    </div>
  );
}
