import type { ReactNode } from "react";
import { href } from "react-router";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import { faq } from "#content/faq.ts";
import { fillIn } from "#domain/site/site.ts";

const title = "Frequently Asked Questions";
const lead = "Straight answers on recognition, ages, exams, payment and training a staff.";

export const meta = pageMeta({ title, description: lead });

export default function Faq(): ReactNode {
  const site = useSite();
  return (
    <>
      <PageHero title={title} lead={lead} />
      {faq.map(({ topic, questions }) => (
        <SplitSection key={topic} title={topic}>
          <div className="card px-5 sm:px-8 sm:py-2">
            {questions.map(({ question, answer, points, steps }) => (
              <AccordionItem key={question} title={question}>
                <p>{fillIn(site, answer)}</p>
                {points && (
                  <Ticks items={points.map((point) => fillIn(site, point))} className="mt-3" />
                )}
                {steps && (
                  <ol className="mt-3 list-decimal space-y-2 pl-6">
                    {steps.map((step) => (
                      <li key={step}>{step}</li>
                    ))}
                  </ol>
                )}
              </AccordionItem>
            ))}
          </div>
        </SplitSection>
      ))}
      <ClosingCall
        title="Still Have Questions?"
        text={`Write any time. Our phone team works from ${site.hoursInWords}.`}
      >
        <a href={href("/contact-register")} className="button button-main">
          Contact Us
        </a>
        <PhoneLink className="button" />
      </ClosingCall>
    </>
  );
}
