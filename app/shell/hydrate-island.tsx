import { startTransition, StrictMode, type ComponentType, type ReactNode } from "react";
import { hydrateRoot, type Root } from "react-dom/client";
import { watchEarlyInput } from "#app/lib/early-input.ts";
import { surviveTranslation } from "#app/lib/translated-text.ts";
import { IslandRoot } from "./island-root.tsx";

export type LiveIsland = { update: () => void; unmount: () => void };

surviveTranslation();

/** @public The `site-island` element imports this by its URL. */
export function hydrateIsland(host: HTMLElement, component: ComponentType): LiveIsland {
  const tree = (): ReactNode => (
    <StrictMode>
      <IslandRoot of={component} given={host.dataset.given ?? ""} />
    </StrictMode>
  );
  let root: Root;
  watchEarlyInput(host);
  // In slices, so that typing goes on meanwhile.
  startTransition(() => {
    root = hydrateRoot(host, tree());
  });
  return {
    update: () => startTransition(() => root.render(tree())),
    unmount: () => root.unmount(),
  };
}
