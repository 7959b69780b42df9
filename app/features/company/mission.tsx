import type { ReactNode } from "react";
import { SplitSection } from "#app/ui/split-section.tsx";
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
