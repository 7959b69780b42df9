import { preloadModule } from "react-dom";
import { matchPath } from "react-router";

type ManifestRoute = {
  path?: string;
  index?: boolean;
  module: string;
  clientLoaderModule?: string;
  clientActionModule?: string;
  imports?: string[];
};

// The router's one private global that we use. `tests/router.spec.ts` fails if its shape changes.
declare const __reactRouterManifest: { routes: Record<string, ManifestRoute> };

/** The scripts of each page that one of these paths leads to. */
export function scriptsFor(paths: string[]): string[] {
  return Object.values(__reactRouterManifest.routes).flatMap((route) => {
    const pattern = route.index ? "/" : route.path;
    if (!pattern || pattern === "*" || !paths.some((path) => matchPath(pattern, path))) return [];
    return [
      route.module,
      route.clientLoaderModule ?? [],
      route.clientActionModule ?? [],
      route.imports ?? [],
    ].flat();
  });
}

// Not the router's own prefetch, which runs each module, and reloads the page if one fails to load.
export function prefetchLinkedPages(): void {
  const links = [...document.querySelectorAll("a[href^='/'], [data-leads-to]")];
  const addresses = links.map(
    (link) => link.getAttribute("href") ?? link.getAttribute("data-leads-to") ?? "",
  );
  const paths = new Set(addresses.map((address) => address.replace(/[?#].*/, "")));
  for (const url of scriptsFor([...paths])) preloadModule(url);
}
