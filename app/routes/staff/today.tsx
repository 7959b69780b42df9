import type { ReactNode } from "react";
import { href, redirect, useLocation, type MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { summaryOf, type LeadSummary } from "#app/features/staff/lead-summary.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { TodayPage } from "#app/features/staff/today/today-page.tsx";
import type { Today } from "#domain/staff/desk.ts";
import { filterNames } from "#domain/staff/lead-query.ts";
import type { Route } from "./+types/today.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<{ today: Today<LeadSummary> }>> {
  const { searchParams, search } = new URL(args.request.url);
  // The inbox was once at this address, and e-mail that has been sent links to it.
  if (filterNames.some((name) => searchParams.has(name)))
    throw redirect(href("/staff/leads") + search);
  return loadStaffPage(args, async (desk) => {
    const read = await desk.today(searchParams.has("mine"));
    if (!read.ok) return read;
    return {
      ok: true,
      today: {
        due: read.due.map(summaryOf),
        later: read.later.map(summaryOf),
        untouched: read.untouched.map(summaryOf),
      },
    };
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Today");
}

export default function TodayRoute({ loaderData }: Route.ComponentProps): ReactNode {
  // Keyed, so that each visit puts the lists in order afresh.
  const { key } = useLocation();
  return loaderData.ok && <TodayPage key={key} today={loaderData.today} />;
}
