import type { ReactNode } from "react";
import { data, type MetaDescriptor } from "react-router";
import { deskContext } from "#app/context.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { holdIfSignedOut } from "#app/features/staff/held-work.ts";
import { LeadNotFound, LeadPage } from "#app/features/staff/lead-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import type { Route } from "./+types/lead.ts";

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<LeadFile | null>> | null> {
  const opened = context.get(deskContext);
  if (!opened.ok) return null;
  const { desk } = opened;
  const found = await desk.openLead(params.reference.toUpperCase());
  return found.ok ? data(found.file) : data(null, found.status);
}

export const action = deskAction;
export const clientAction = holdIfSignedOut;
// After a refusal too, which usually means that a colleague got there first.
export const shouldRevalidate = (): boolean => true;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  // The reference and not the name, since titles are kept in the browser's history.
  return pageMeta(args, {
    title: `Lead ${args.params.reference}`,
    description: "For staff.",
    noindex: true,
  });
}

export default function LeadRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData ? (
    <LeadPage key={loaderData.lead.reference} {...loaderData} />
  ) : (
    <LeadNotFound />
  );
}
