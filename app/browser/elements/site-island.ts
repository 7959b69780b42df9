import { recoverFromLostCode } from "#app/browser/navigation.ts";
import type { LiveIsland } from "#app/shell/hydrate-island.tsx";
import { PageElement } from "./page-element.ts";

/** Hydrates what `Island` rendered. `data-scripts` lists the hydrator, the component, and all that they import. */
export class SiteIsland extends PageElement {
  static observedAttributes = ["data-given"];
  private live: LiveIsland | undefined;

  run(signal: AbortSignal): void {
    const scripts = this.dataset.scripts?.split(" ") ?? [];
    const drawnFrom = this.dataset.given;
    // Asked for once the page is drawn, which then waits for no script.
    requestAnimationFrame(() =>
      setTimeout(async () => {
        const loading = Promise.all(scripts.map((url) => import(/* @vite-ignore */ url)));
        const [hydrator, island] = (await loading.catch(recoverFromLostCode)) ?? [];
        if (!island || signal.aborted) return;
        // A newer edition may have come first. The HTML matches only the props that it was drawn from.
        const newest = this.dataset.given;
        this.dataset.given = drawnFrom;
        const live: LiveIsland = hydrator.hydrateIsland(this, island.default);
        this.live = live;
        if (newest !== drawnFrom) this.dataset.given = newest;
        signal.addEventListener("abort", live.unmount);
      }),
    );
  }

  /** A newer edition reaches the island as new props, so that it keeps what was typed. */
  override attributeChangedCallback(): void {
    this.live?.update();
  }
}
