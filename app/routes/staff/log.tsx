import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { StaffLog } from "#app/features/staff/staff-log.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { LogPage } from "#domain/staff/team.ts";
import type { Route } from "./+types/log.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<LogPage>> {
  return loadStaffPage(args, (desk) =>
    desk.readLog(Number(new URL(args.request.url).searchParams.get("cursor"))),
  );
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Staff Log");
}

export default function LogRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <StaffLog {...loaderData} /> : <OwnersOnly />;
}
