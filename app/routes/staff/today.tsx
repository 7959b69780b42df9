import type { ReactNode } from "react";
import { useLocation, type MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { summaryOf, type ListItem } from "#app/features/staff/lead-summary.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { TodayPage } from "#app/features/staff/today/today-page.tsx";
import type { Today } from "#domain/staff/desk.ts";
import type { Route } from "./+types/today.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<{ today: Today<ListItem> }>> {
  const { searchParams } = new URL(args.request.url);
  return loadStaffPage(args, async (desk) => {
    const read = await desk.today(searchParams.has("mine"));
    if (!read.ok) return read;
    return {
      ok: true,
      today: {
        promised: read.promised.map(summaryOf),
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
