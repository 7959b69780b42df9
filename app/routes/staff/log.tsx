import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { loadOwnerPage, type OwnerPageData } from "#app/features/staff/owner-page.server.ts";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { StaffLog } from "#app/features/staff/staff-log.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { LogPage } from "#domain/staff/team.ts";
import type { Route } from "./+types/log.ts";

export function loader(args: Route.LoaderArgs): Promise<OwnerPageData<LogPage>> {
  return loadOwnerPage(args, (desk) =>
    desk.readLog(Number(new URL(args.request.url).searchParams.get("cursor"))),
  );
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Log", description: "For staff.", noindex: true });
}

export default function LogRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <StaffLog {...loaderData} /> : <OwnersOnly />;
}
