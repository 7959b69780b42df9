import { useEffect, useRef, type ReactNode } from "react";
import { useLocation, useMatches } from "react-router";
import { Link, useLinkClicks } from "#app/ui/link.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { useEditionCheck } from "./use-edition-check.ts";
import { usePrefetch } from "./use-prefetch.ts";
import { useRestoredToggles } from "./use-restored-toggles.ts";
import { useSite } from "./use-site.ts";

/** A route's `handle` may leave out the header. A bare page, such as the desk or a quote, has no footer or announcement either. */
export type ShellHandle = { hideHeader?: boolean; isBare?: boolean };

// Made once, so that React passes over them when only the page between them changes.
const header = <Header />;
const footer = <Footer />;

/** Tells a screen reader that the page has changed, as a full page load would. */
function useHeadingFocus(): void {
  const { pathname, hash } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    const target = document.getElementById(hash.slice(1)) ?? document.querySelector("h1");
    target?.setAttribute("tabindex", "-1");
    target?.focus({ preventScroll: true });
  }, [pathname, hash]);
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const handle: ShellHandle = Object.assign({}, ...useMatches().map((match) => match.handle));
  const { name, announcement } = useSite();
  useLinkClicks();
  useHeadingFocus();
  usePrefetch();
  useEditionCheck();
  useRestoredToggles(!handle.isBare);

  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#main" className="button absolute top-3 left-3 z-50 bg-sun-300 not-focus:sr-only">
        Skip to content
      </a>
      {announcement && !handle.isBare && (
        <aside
          aria-label="Announcement"
          className="bg-sun-300 px-4 py-2 text-center text-sm font-semibold wrap-anywhere print:hidden"
        >
          {announcement.link ? (
            <Link to={announcement.link} className="underline">
              {announcement.text}
            </Link>
          ) : (
            announcement.text
          )}
        </aside>
      )}
      {!handle.hideHeader && header}
      <main id="main" tabIndex={-1} className="flex-1">
        {!handle.hideHeader && <p className="wrap eyebrow hidden print:block">{name}</p>}
        {children}
      </main>
      {!handle.isBare && footer}
    </div>
  );
}
