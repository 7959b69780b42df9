import type { ReactNode } from "react";
import { SplitSection } from "#app/ui/split-section.tsx";
import { organizationsServed } from "#content/about.ts";

export function OrganizationsServed(): ReactNode {
  return (
    <SplitSection
      tinted
      title="Who We Serve"
      intro="Individuals, instructors, and organizations of every size."
    >
      <ul className="flex flex-wrap gap-2 sm:gap-3">
        {organizationsServed.map((name) => (
          <li
            key={name}
            className="rounded-xl bg-white px-4 py-2 font-display font-bold sm:text-xl"
          >
            {name}
          </li>
        ))}
      </ul>
    </SplitSection>
  );
}
