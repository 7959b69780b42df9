import type { ReactNode } from "react";
import { SplitSection } from "#app/ui/split-section.tsx";
import { organizationsServed } from "#content/about.ts";
import { claims } from "#content/claims.ts";

export function Mission(): ReactNode {
  return (
    <SplitSection title="Our Mission">
      <p className="font-display text-section font-bold tracking-tight text-aqua-700">
        The United States loses {claims.drowningsAYear} people to drowning every year. We are here
        to bring that number down.
      </p>
      <div className="mt-6 max-w-prose space-y-4 text-lg">
        <p>
          The country certifies {claims.lifeguardsAYear} lifeguards a year, and each of them needs a
          class that they can get to and pay for. We put the classroom work online, which saves the
          time with an instructor for hands-on skills.
        </p>
        <p>
          We are a wholesaler of our partner's lifeguard certifications. They are recognized in all{" "}
          {claims.states} states, the US territories and {claims.countries} countries.
        </p>
      </div>
    </SplitSection>
  );
}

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
