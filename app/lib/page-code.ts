import { preloadModule } from "react-dom";
import { matchPath } from "react-router";

type ManifestRoute = {
  path?: string;
  index?: boolean;
  hasDefaultExport?: boolean;
  module: string;
  imports?: string[];
};

// The router's one private global that we use. `tests/router.spec.ts` fails if its shape changes.
declare const __reactRouterManifest: { routes: Record<string, ManifestRoute> };

function serves({ path: pattern = "", index }: ManifestRoute, path: string): boolean {
  if (pattern.includes(":")) return matchPath(pattern, path) !== null;
  return pattern || index ? path === `/${pattern}` : false;
}

function routeFor(path: string): ManifestRoute | undefined {
  return Object.values(__reactRouterManifest.routes).find(
    (route) => route.hasDefaultExport && serves(route, path),
  );
}

/** False for a file, a mistyped address, and a private page that this visit has no route to. */
export const canOpenInPlace = (path: string): boolean => routeFor(path) !== undefined;

/** The scripts of the page that this path leads to. */
export function scriptsFor(path: string): string[] {
  const route = routeFor(path);
  return route ? [route.module, ...(route.imports ?? [])] : [];
}

/**
 * Fetches the code behind the first screen's links and then the menu's, or behind all once the visitor has scrolled.
 * The router's own prefetch would run each module, and reload the page if one failed to load.
 */
export function prefetchLinkedPages(): void {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  const links = ["main [href^='/'], [data-leads-to]", "a[href^='/']"]
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    // The links of a closed menu count, because they measure 0.
    .filter((link) => scrollY > 0 || link.getBoundingClientRect().top < innerHeight);
  const paths = links.map((link) =>
    (link.getAttribute("href") ?? link.getAttribute("data-leads-to") ?? "").replace(/[?#].*/, ""),
  );
  for (const url of new Set([...new Set(paths)].flatMap(scriptsFor))) preloadModule(url);
}
