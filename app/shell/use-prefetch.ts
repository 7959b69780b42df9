import { useEffect } from "react";
import { useLocation } from "react-router";
import { prefetchLinkedPages } from "#app/lib/page-code.ts";

const settleTime = 500;

/** Prefetches once a page has settled, and again at its first scroll. Clicks then need no request. */
export function usePrefetch(): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    const timer = setTimeout(() => {
      prefetchLinkedPages();
      addEventListener("scroll", prefetchLinkedPages, { once: true });
    }, settleTime);
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", prefetchLinkedPages);
    };
  }, [pathname, search]);
}
