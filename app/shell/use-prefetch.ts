import { useEffect } from "react";
import { preloadModule } from "react-dom";
import { matchPath, useLocation } from "react-router";

type ManifestRoute = {
  path?: string;
  index?: boolean;
  module: string;
  clientLoaderModule?: string;
  imports?: string[];
};

// The router's one private global that we use. `tests/router.spec.ts` fails if its shape changes.
declare const __reactRouterManifest: { routes: Record<string, ManifestRoute> };

// Not the router's own prefetch, which runs each module, and reloads the page if one fails to load.
function prefetchLinkedPages(): void {
  const links = document.querySelectorAll("a[href^='/'], [data-leads-to]");
  const paths = new Set(
    [...links].map(
      (link) =>
        (link.getAttribute("href") ?? link.getAttribute("data-leads-to") ?? "").split(/[?#]/)[0] ??
        "",
    ),
  );
  for (const route of Object.values(__reactRouterManifest.routes)) {
    const pattern = route.index ? "/" : route.path;
    if (!pattern || pattern === "*" || ![...paths].some((path) => matchPath(pattern, path)))
      continue;
    for (const url of [route.module, route.clientLoaderModule, ...(route.imports ?? [])]) {
      if (url) preloadModule(url);
    }
  }
}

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
