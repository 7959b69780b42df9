import type { ReactNode } from "react";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { journey } from "#content/journey.ts";

export function JourneyAccordion(): ReactNode {
  return (
    <SplitSection
      title="How it works in detail"
      intro="Every step, from choosing a course to holding your card."
    >
      <ol className="card buoy-path px-5 py-3 sm:px-8">
        {journey.map(({ title, text }) => (
          <li key={title}>
            <AccordionItem name="journey" title={title}>
              {text}
            </AccordionItem>
          </li>
        ))}
      </ol>
    </SplitSection>
  );
}
