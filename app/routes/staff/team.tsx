import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { holdIfSignedOut } from "#app/features/staff/held-work.ts";
import { loadOwnerPage, type OwnerPageData } from "#app/features/staff/owner-page.server.ts";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { TeamPage } from "#app/features/staff/team/team-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Team } from "#domain/staff/team.ts";
import type { Route } from "./+types/team.ts";

export function loader(args: Route.LoaderArgs): Promise<OwnerPageData<Team>> {
  return loadOwnerPage(args, (desk) => desk.team());
}

export const action = deskAction;
export const clientAction = holdIfSignedOut;
// After a refusal too, which usually means that a colleague got there first.
export const shouldRevalidate = (): boolean => true;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Team", description: "For staff.", noindex: true });
}

export default function TeamRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <TeamPage {...loaderData} /> : <OwnersOnly />;
}
