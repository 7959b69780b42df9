import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import type { Review } from "#app/features/staff/inbox/bulk-page.tsx";
import { summaryOf } from "#app/features/staff/lead-summary.ts";
import { LeadNotFound } from "#app/features/staff/lead/lead-not-found.tsx";
import { PersonPage } from "#app/features/staff/lead/person-page.tsx";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { may, notAllowed } from "#domain/staff/access.ts";
import { readLeadQuery } from "#domain/staff/lead-query.ts";
import type { Route } from "./+types/person.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<Review & { reference: string }>> {
  const reference = args.params.reference.toUpperCase();
  return loadStaffPage(args, async (desk) => {
    const read = may(desk.actor, "owner")
      ? readLeadQuery({ sameEmailAs: reference })
      : notAllowed.owner;
    const review = read.ok ? await desk.review(read.query, []) : read;
    return review.ok ? { ...review, reference, leads: review.leads.map(summaryOf) } : review;
  });
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Everything About a Person");
}

export default function PersonRoute({ loaderData }: Route.ComponentProps): ReactNode {
  if (!loaderData.ok) return <OwnersOnly />;
  return loaderData.count > 0 ? <PersonPage {...loaderData} /> : <LeadNotFound />;
}
