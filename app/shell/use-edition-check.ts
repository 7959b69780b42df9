import { useEffect, useState } from "react";
import { useRevalidator } from "react-router";
import { useSite } from "./use-site.ts";
let isOutdated = false;

/** For the root route, which otherwise never loads its data again. */
export const hasEditionMoved = (): boolean => isOutdated;

/** A page that was served from an old copy of the edition asks once whether it still stands, and redraws if not. */
export function useEditionCheck(): void {
  const [edition] = useState(useSite().edition);
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (load?.serverTiming?.some(({ name }) => name === "stale"))
      fetch("/api/edition")
        .then((reply) => reply.json())
        .then(async ({ id }) => {
          isOutdated = id > edition;
          if (isOutdated) await revalidate();
        })
        .catch(() => {})
        .finally(() => (isOutdated = false));
  }, [edition, revalidate]);
}
