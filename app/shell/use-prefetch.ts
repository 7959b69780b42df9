import { useEffect } from "react";
import { useLocation } from "react-router";
import { prefetchLinkedPages } from "#app/lib/page-code.ts";

const settleTime = 500;

/** Fetches the code behind the menu and the first screen's links, and behind the rest once the visitor scrolls. */
export function usePrefetch(): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    const timer = setTimeout(prefetchLinkedPages, settleTime);
    const prefetchAll = (): void => prefetchLinkedPages(Infinity);
    addEventListener("scroll", prefetchAll, { once: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", prefetchAll);
    };
  }, [pathname, search]);
}
