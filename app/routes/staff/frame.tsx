import type { ReactNode } from "react";
import { Outlet, useLocation, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { DeskFrame } from "#app/features/staff/desk-frame.tsx";
import { DeskUnavailable } from "#app/features/staff/desk-unavailable.tsx";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import type { Denial } from "#domain/staff/access.ts";
import type { Overview } from "#domain/staff/desk.ts";
import type { Route } from "./+types/frame.ts";

// Loaders run side by side, so this one guards nothing: each child asks for the desk itself.
export async function loader({
  context,
}: Route.LoaderArgs): Promise<{ overview: Overview } | { denial: Denial }> {
  const { desk, denial } = await context.get(servicesContext).openDesk();
  return desk ? { overview: await desk.overview() } : { denial };
}

export const shouldRevalidate = (): boolean => true;

export const handle: ShellHandle = { hideHeader: true, hideFooter: true };

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Desk", description: "For staff.", noindex: true });
}

export default function Frame({ loaderData }: Route.ComponentProps): ReactNode {
  const { pathname, search } = useLocation();
  if ("denial" in loaderData) return <SignIn denial={loaderData.denial} next={pathname + search} />;
  return (
    <DeskFrame overview={loaderData.overview}>
      <Outlet context={loaderData.overview} />
    </DeskFrame>
  );
}

export function ErrorBoundary(): ReactNode {
  return <DeskUnavailable />;
}
