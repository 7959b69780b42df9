import type { ReactNode } from "react";
import { href } from "react-router";
import { useSite } from "#app/shell/use-edition.ts";
import { SplitSection } from "#app/ui/split-section.tsx";
import { employerBenefits } from "#content/about.ts";
import { fillIn } from "#domain/site/site.ts";

export function EmployerBenefits(): ReactNode {
  const site = useSite();
  return (
    <SplitSection
      title="What Employers Get"
      intro={
        <>
          Certifying a staff should not use up the season's budget.{" "}
          <a href={href("/quote")} className="link">
            See what your group would pay
          </a>
          .
        </>
      }
    >
      <ul className="grid gap-x-10 gap-y-8 sm:grid-cols-2">
        {employerBenefits.map(({ title, text }) => (
          <li key={title} className="border-t-2 border-aqua-300 pt-4">
            <h3 className="text-xl">{title}</h3>
            <p className="muted mt-2">{fillIn(site, text)}</p>
          </li>
        ))}
      </ul>
    </SplitSection>
  );
}
