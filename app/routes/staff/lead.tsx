import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { LeadNotFound } from "#app/features/staff/lead/lead-not-found.tsx";
import { LeadPage } from "#app/features/staff/lead/lead-page.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, queryIn, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import { timelineCursor } from "#domain/staff/timeline.ts";
import type { Route } from "./+types/lead.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<{ file: LeadFile }>> {
  const cursor = queryIn(args.request).older?.match(timelineCursor)?.[0];
  return loadStaffPage(args, (desk) =>
    desk.openLead(args.params.reference.toUpperCase(), { cursor }),
  );
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, `Lead ${args.params.reference}`);
}

export default function LeadRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? (
    <LeadPage key={loaderData.file.data.reference} file={loaderData.file} />
  ) : (
    <LeadNotFound />
  );
}
