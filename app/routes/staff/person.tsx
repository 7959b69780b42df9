import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { summaryOf, type ListItem } from "#app/features/staff/lead-summary.ts";
import { LeadNotFound } from "#app/features/staff/lead/lead-not-found.tsx";
import { Erased, PersonPage } from "#app/features/staff/lead/person-page.tsx";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { Notice } from "#app/ui/notice.tsx";
import type { PersonLeads } from "#domain/staff/person.ts";
import type { Route } from "./+types/person.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<PersonLeads<ListItem>>> {
  return loadStaffPage(args, async (desk) => {
    const found = await desk.personLeads(args.params.reference.toUpperCase());
    // The page is loaded again once its lead is erased, which is no error.
    if (!found.ok) return found.status === 404 ? { ok: true, leads: [], count: 0, asOf: 0 } : found;
    return {
      ...found,
      leads: found.leads.map((each) => ({ ...each, lead: summaryOf(each.lead) })),
    };
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Everything About a Person");
}

export default function PersonRoute({
  loaderData,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  if (actionData?.ok) return <Erased message={actionData.message} />;
  if (!loaderData.ok)
    return loaderData.status === 503 ? (
      <Notice tone="warning">{loaderData.message}</Notice>
    ) : (
      <OwnersOnly />
    );
  if (loaderData.count === 0) return <LeadNotFound />;
  return <PersonPage reference={params.reference.toUpperCase()} {...loaderData} />;
}
