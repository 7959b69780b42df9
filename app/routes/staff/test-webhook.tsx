import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { DestinationsPage } from "#app/features/staff/destinations/destinations-page.tsx";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { Destinations } from "#domain/delivery/destination.ts";
import type { Route } from "./+types/test-webhook.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<Destinations>> {
  return loadStaffPage(args, (desk) => desk.destinations());
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Webhook Test");
}

export default function TestWebhook({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <DestinationsPage {...loaderData} /> : <OwnersOnly />;
}
