import { useEffect } from "react";
import { useLocation } from "react-router";
import { prefetchLinkedPages } from "#app/lib/page-code.ts";
const settleTime = 500;

/** Once the page has settled, fetches the code of each page that it links to. Clicks then need no request. */
export function usePrefetch(): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData)
      return undefined;
    const timer = setTimeout(prefetchLinkedPages, settleTime);
    return () => clearTimeout(timer);
  }, [pathname, search]);
}
