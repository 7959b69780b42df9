import type { ReactNode } from "react";
import { Outlet, useLocation, type MetaDescriptor } from "react-router";
import { deskContext, servicesContext } from "#app/context.ts";
import { DeskFrame } from "#app/features/staff/desk-frame.tsx";
import { DeskUnavailable } from "#app/features/staff/desk-unavailable.tsx";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import type { Result } from "#app/lib/result.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import type { Overview } from "#domain/staff/desk.ts";
import type { Route } from "./+types/frame.ts";

export const middleware: Route.MiddlewareFunction[] = [
  async ({ context }) => context.set(deskContext, await context.get(servicesContext).openDesk()),
];

// Without a desk the frame shows the sign-in, at the page's own address, and its children load nothing.
export async function loader({
  context,
}: Route.LoaderArgs): Promise<Result<{ overview: Overview }>> {
  const opened = context.get(deskContext);
  return opened.ok ? { ok: true, overview: await opened.desk.overview() } : opened;
}

export const shouldRevalidate = (): boolean => true;

export const handle: ShellHandle = { hideHeader: true, isDesk: true };

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Desk", description: "For staff.", noindex: true });
}

export default function Frame({ loaderData }: Route.ComponentProps): ReactNode {
  const { pathname, search } = useLocation();
  if (!loaderData.ok) return <SignIn denial={loaderData} next={pathname + search} />;
  return (
    <DeskFrame overview={loaderData.overview}>
      <Outlet context={loaderData.overview} />
    </DeskFrame>
  );
}

export function ErrorBoundary(): ReactNode {
  return <DeskUnavailable />;
}
