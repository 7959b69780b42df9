import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { DestinationsPage } from "#app/features/staff/destinations/destinations-page.tsx";
import { holdIfSignedOut } from "#app/features/staff/held-work.ts";
import { loadOwnerPage, type OwnerPageData } from "#app/features/staff/owner-page.server.ts";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Destinations } from "#domain/delivery/destination.ts";
import type { Route } from "./+types/test-webhook.ts";

export function loader(args: Route.LoaderArgs): Promise<OwnerPageData<Destinations>> {
  return loadOwnerPage(args, (desk) => desk.destinations());
}

export const action = deskAction;
export const clientAction = holdIfSignedOut;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Webhook Test", description: "For staff.", noindex: true });
}

export default function TestWebhook({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <DestinationsPage {...loaderData} /> : <OwnersOnly />;
}
