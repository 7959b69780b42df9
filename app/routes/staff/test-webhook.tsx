import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskContext } from "#app/context.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { DestinationsPage } from "#app/features/staff/destinations/destinations-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Destinations } from "#domain/delivery/destination.ts";
import type { Route } from "./+types/test-webhook.ts";

export async function loader({ context }: Route.LoaderArgs): Promise<Destinations | null> {
  const opened = context.get(deskContext);
  return opened.ok ? opened.desk.destinations() : null;
}

export const action = deskAction;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Webhook Test", description: "For staff.", noindex: true });
}

export default function TestWebhook({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData && <DestinationsPage shown={loaderData} />;
}
