import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { ReportsPage } from "#app/features/staff/reports/reports-page.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, queryIn, type PageData } from "#app/features/staff/staff-page.server.ts";
import { readRange, type SalesReport } from "#domain/staff/report.ts";
import { officeDay } from "#domain/time/office-days.ts";
import type { Route } from "./+types/reports.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<{ report: SalesReport }>> {
  return loadStaffPage(args, async (desk) => {
    const read = readRange(queryIn(args.request), officeDay(Date.now()));
    return read.ok ? desk.report(read.range) : read;
  });
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Reports");
}

export default function ReportsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReportsPage result={loaderData} />;
}
