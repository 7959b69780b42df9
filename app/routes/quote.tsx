import type { ReactNode } from "react";
import EstimateBuilder from "#app/features/pricing/estimate/estimate-builder.island.tsx";
import { EstimateNotes } from "#app/features/pricing/estimate/estimate-notes.tsx";
import { Island } from "#app/shell/island.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { PageHero } from "#app/ui/page-hero.tsx";
import { estimateQuery } from "#domain/pricing/estimate-query.ts";

export const meta = pageMeta({
  title: "Instant Group Quote",
  description:
    "Enter your head counts and compare three ways to certify a group: individually, onsite, or with tickets and your own instructor.",
});

export default function EstimateRoute(): ReactNode {
  const catalogue = useCatalogue();
  const query = usePageQuery(estimateQuery);
  return (
    <>
      <PageHero
        title="Instant Group Quote"
        lead={
          <span className="block max-w-md print:hidden">
            Enter your head counts and compare three ways to certify your team.
          </span>
        }
      />

      <Island of={EstimateBuilder} props={{ search: String(query) }} catalogue={catalogue} />
      <EstimateNotes />
    </>
  );
}
