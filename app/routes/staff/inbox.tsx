import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { Inbox } from "#app/features/staff/inbox/inbox.tsx";
import { summaryOf, type ListItem } from "#app/features/staff/lead-summary.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, queryIn, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { PageOfLeads } from "#domain/staff/desk.ts";
import { readLeadQuery } from "#domain/staff/lead-query.ts";
import type { Route } from "./+types/inbox.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<PageOfLeads<ListItem>>> {
  return loadStaffPage(args, async (desk) => {
    const read = readLeadQuery(queryIn(args.request));
    const page = read.ok ? await desk.listLeads(read.query) : read;
    return page.ok ? { ...page, leads: page.leads.map(summaryOf) } : page;
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Staff Inbox");
}

export default function InboxRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <Inbox page={loaderData} />;
}
