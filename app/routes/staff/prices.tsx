import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { PricesPage } from "#app/features/staff/edition/prices-page.tsx";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { EditionForm } from "#domain/edition/review.ts";
import type { Route } from "./+types/prices.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<EditionForm>> {
  return loadStaffPage(args, (desk) => desk.edition());
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Prices");
}

export default function PricesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? <PricesPage edition={loaderData} /> : <OwnersOnly />;
}
