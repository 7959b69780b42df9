import type { DataRouter } from "react-router";
import { recall, remember } from "#app/lib/tab-storage.ts";

const storageKey = "opening";

/**
 * After a deploy, an open tab's next page may no longer be there to fetch, and the router reloads
 * the current one. This carries the click across that reload.
 */
export function resumeClickAfterReload(): void {
  const interrupted = recall(storageKey);
  remember(storageKey, null);
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (typeof interrupted === "string" && load?.type === "reload") location.assign(interrupted);

  addEventListener("pagehide", () => {
    // From the router itself: the reload can come before React has rendered the navigation.
    const router = (window as { __reactRouterDataRouter?: DataRouter }).__reactRouterDataRouter;
    const opening = router?.state.navigation.location;
    if (opening) remember(storageKey, opening.pathname + opening.search);
  });
}
