import type { ReactNode } from "react";
import { Outlet, useLocation, type MetaDescriptor } from "react-router";
import { deskContext, servicesContext } from "#app/context.ts";
import { reloadIfReachable } from "#app/features/staff/client-action.ts";
import { DeskFrame } from "#app/features/staff/frame/desk-frame.tsx";
import { DeskUnavailable } from "#app/features/staff/frame/desk-unavailable.tsx";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import type { Failure } from "#app/lib/result.ts";
import { CatalogueContext } from "#app/shell/use-edition.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { may, notAllowed } from "#domain/staff/access.ts";
import type { Overview } from "#domain/staff/desk.ts";
import type { Route } from "./+types/frame.ts";

export const middleware: Route.MiddlewareFunction[] = [
  async ({ context }) => {
    const opened = await context.get(servicesContext).openDesk();
    const isProgram = opened.ok && !may(opened.desk.actor, "specialist");
    context.set(deskContext, isProgram ? notAllowed.specialist : opened);
  },
];

// Without a desk the frame shows the sign-in, at the page's own address, and its children load nothing.
export async function loader({
  context,
}: Route.LoaderArgs): Promise<
  { overview: Overview; catalogue: Catalogue } | { denial: Failure; hasAccounts: boolean }
> {
  const opened = context.get(deskContext);
  const { catalogue, hasAccounts } = context.get(servicesContext);
  if (opened.ok) return { overview: await opened.desk.overview(), catalogue };
  return { denial: opened, hasAccounts: await hasAccounts() };
}

export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Staff Desk");
}

export default function Frame({ loaderData }: Route.ComponentProps): ReactNode {
  const { pathname, search } = useLocation();
  if ("denial" in loaderData) return <SignIn {...loaderData} next={pathname + search} />;
  return (
    <CatalogueContext value={loaderData.catalogue}>
      <DeskFrame overview={loaderData.overview}>
        <Outlet />
      </DeskFrame>
    </CatalogueContext>
  );
}

export function ErrorBoundary(): ReactNode {
  return <DeskUnavailable />;
}
