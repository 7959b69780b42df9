import type { ReactNode } from "react";
import { useLocation, type MetaDescriptor } from "react-router";
import { QuoteBuilder } from "#app/features/pricing/quote/quote-builder.tsx";
import { QuoteNotes } from "#app/features/pricing/quote/quote-notes.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { AfterHeading } from "#app/ui/after-heading.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { quoteQuery } from "#domain/pricing/quote-query.ts";
import type { Route } from "./+types/quote.ts";

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: "Instant Group Quote",
    description:
      "Enter your head counts and compare three ways to certify a group: individually, onsite, or with tickets and your own instructor.",
  });
}

export default function WayToBuy(): ReactNode {
  const { key } = useLocation();
  const query = usePageQuery(quoteQuery);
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
      <AfterHeading>
        <QuoteBuilder key={`${key} ${query}`} query={query} />
        <QuoteNotes />
      </AfterHeading>
    </>
  );
}
