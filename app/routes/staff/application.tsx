import { useEffect, useRef, type ReactNode } from "react";
import { href, Outlet, Scripts, ScrollRestoration, useLocation } from "react-router";
import { focusOn } from "#app/lib/focus-on.ts";
import { errorMeta, ErrorScreen } from "#app/shell/error-screens.tsx";
import { BackLink } from "#app/ui/back-link.tsx";
import { SkipLink } from "#app/ui/skip-link.tsx";
import type { Route } from "./+types/application.ts";

export const meta = errorMeta;

/** Tells a screen reader that the page has changed, as a full page load would. */
function useHeadingFocus(): void {
  const { pathname, hash } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    focusOn(document.getElementById(hash.slice(1)) ?? document.querySelector("h1"));
  }, [pathname, hash]);
}

/** The desk alone runs the router in the browser. */
function Application({ children }: { children: ReactNode }): ReactNode {
  useHeadingFocus();
  return (
    <>
      <SkipLink />
      <main id="main" tabIndex={-1} className="min-h-dvh">
        {children}
      </main>
      <ScrollRestoration />
      <Scripts />
    </>
  );
}

export default function ApplicationRoute(): ReactNode {
  return (
    <Application>
      <Outlet />
    </Application>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <Application>
      <p className="wrap pt-6">
        <BackLink to={href("/staff")}>Back to the desk</BackLink>
      </p>
      <ErrorScreen error={error} />
    </Application>
  );
}
