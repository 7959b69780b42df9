import { startTransition, StrictMode, type ComponentType, type ReactNode } from "react";
import { hydrateRoot, type Root } from "react-dom/client";
import { watchEarlyInput } from "#app/lib/early-input.ts";
import { surviveTranslation } from "#app/lib/translated-text.ts";
import { IslandRoot } from "./island-root.tsx";

export type LiveIsland = { update: (given: string) => void; unmount: () => void };

surviveTranslation();

/** @public The `site-island` element imports this by its URL. */
export function hydrateIsland(
  host: HTMLElement,
  component: ComponentType,
  served: string,
): LiveIsland {
  const tree = (given: string): ReactNode => (
    <StrictMode>
      <IslandRoot of={component} given={given} />
    </StrictMode>
  );
  let root: Root;
  watchEarlyInput(host);
  // In slices, so that typing goes on meanwhile.
  startTransition(() => {
    root = hydrateRoot(host, tree(served));
  });
  return {
    update: (given) => startTransition(() => root.render(tree(given))),
    unmount: () => root.unmount(),
  };
}
