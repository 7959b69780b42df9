import type { ClientInstrumentation } from "react-router";
import { recall, remember } from "#app/lib/tab-storage.ts";

const storageKey = "opening";

/**
 * After a deploy, an open tab's next page may no longer be there to fetch, and the router reloads
 * the current one. This carries the click across that reload. Give the result to the router.
 */
export function resumeClickAfterReload(): ClientInstrumentation {
  const interrupted = recall(storageKey);
  remember(storageKey, null);
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (typeof interrupted === "string" && load?.type === "reload") location.assign(interrupted);

  let opening: string | number | null = null;
  addEventListener("pagehide", () => remember(storageKey, opening));
  return {
    router: (router) =>
      router.instrument({
        async navigate(navigate, { to }) {
          opening = to;
          await navigate();
          if (opening === to) opening = null;
        },
      }),
  };
}
