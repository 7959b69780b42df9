import { useEffect, type ComponentProps, type ReactNode } from "react";
import { useNavigate } from "react-router";
import { canOpenInPlace } from "#app/lib/page-code.ts";

type Props = Omit<ComponentProps<"a">, "href"> & { to: string; keepsScroll?: boolean };

/**
 * A link that opens its page without a reload. The router's own has a dozen hooks, and a page has a
 * hundred links. This has none, and works in HTML that React has not hydrated.
 */
export function Link({ to, keepsScroll, children, ...anchor }: Props): ReactNode {
  return (
    <a href={to} data-link={keepsScroll ? "keeps-scroll" : ""} {...anchor}>
      {children}
    </a>
  );
}

/** Hands each plain click on a `Link` to the router, if it has that page. The browser follows any other. */
export function useLinkClicks(): void {
  const navigate = useNavigate();
  useEffect(() => {
    function follow(click: MouseEvent): void {
      const link = (click.target as Element).closest<HTMLAnchorElement>("a[data-link]");
      const isModified = click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;
      if (link?.origin !== location.origin || link.target || isModified || click.defaultPrevented)
        return;
      if (!canOpenInPlace(link.pathname)) return;
      click.preventDefault();
      void navigate(link.pathname + link.search + link.hash, {
        replace: link.href === location.href,
        preventScrollReset: link.dataset.link === "keeps-scroll",
      });
    }
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [navigate]);
}
