import type { ReactNode } from "react";
import { isRouteErrorResponse, Outlet, type MetaDescriptor } from "react-router";
import { PageNotFound, UnexpectedError } from "#app/shell/error-screens.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { Shell } from "#app/shell/shell.tsx";
import type { Route } from "./+types/shell.ts";

const isNotFound = (error: unknown): boolean => isRouteErrorResponse(error) && error.status === 404;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  if (!args.error || !args.matches[0].loaderData) return [];
  const title = isNotFound(args.error) ? "404 Page Not Found" : "Something Went Wrong";
  return pageMeta(args, { title, description: "This page is not available.", noindex: true });
}

export default function ShellRoute(): ReactNode {
  return (
    <Shell>
      <Outlet />
    </Shell>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return <Shell>{isNotFound(error) ? <PageNotFound /> : <UnexpectedError />}</Shell>;
}
