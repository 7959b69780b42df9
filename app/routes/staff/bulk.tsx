import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { BulkPage, type Review } from "#app/features/staff/inbox/bulk-page.tsx";
import { chosenIn } from "#app/features/staff/inbox/bulk.server.ts";
import { summaryOf } from "#app/features/staff/lead-summary.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { Route } from "./+types/bulk.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<Review>> {
  return loadStaffPage(args, async (desk) => {
    const chosen = chosenIn(args.request);
    const review = chosen.ok ? await desk.review(chosen.query, chosen.ticked) : chosen;
    return review.ok ? { ...review, leads: review.leads.map(summaryOf) } : review;
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Change Many Leads");
}

export default function BulkRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <BulkPage review={loaderData} />;
}
