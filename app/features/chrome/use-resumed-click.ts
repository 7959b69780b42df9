import { useEffect } from "react";
import { useNavigation } from "react-router";
import { recall, remember } from "#app/ui/tab-storage.ts";

const storageKey = "opening";

/**
 * After a deploy, an open tab's next page may no longer be there to fetch, and the router reloads
 * the current one. This carries the click across that reload.
 */
export function useResumedClick(): void {
  const { location: opening } = useNavigation();

  useEffect(() => {
    const interrupted = recall(storageKey);
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (typeof interrupted === "string" && load?.type === "reload") location.assign(interrupted);
  }, []);

  useEffect(
    () => remember(storageKey, opening ? opening.pathname + opening.search : null),
    [opening],
  );
}
