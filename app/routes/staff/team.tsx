import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { TeamPage } from "#app/features/staff/team/team-page.tsx";
import type { Team } from "#domain/staff/team.ts";
import type { Route } from "./+types/team.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<Team>> {
  return loadStaffPage(args, (desk) => desk.team());
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Team");
}

export default function TeamRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <TeamPage {...loaderData} /> : <OwnersOnly />;
}
