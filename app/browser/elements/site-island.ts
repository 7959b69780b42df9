import { afterPaint } from "#app/browser/after-paint.ts";
import { recoverFromLostCode } from "#app/browser/navigation.ts";
import type { LiveIsland } from "#app/shell/hydrate-island.tsx";
import { PageElement } from "./page-element.ts";

/** Hydrates what `Island` rendered. `data-scripts` lists the hydrator, the component, and all that they import. */
export class SiteIsland extends PageElement {
  static observedAttributes = ["data-given"];
  private live: LiveIsland | undefined;

  run(signal: AbortSignal): void {
    const scripts = this.dataset.scripts?.split(" ") ?? [];
    // The HTML matches only the props that it was drawn from, and a newer edition may come before the code.
    const { given = "" } = this.dataset;
    afterPaint(async () => {
      const loading = Promise.all(scripts.map((url) => import(/* @vite-ignore */ url)));
      const [hydrator, island] = (await loading.catch(recoverFromLostCode)) ?? [];
      if (!island || signal.aborted) return;
      const live: LiveIsland = hydrator.hydrateIsland(this, island.default, given);
      this.live = live;
      if (this.dataset.given !== given) this.attributeChangedCallback();
      signal.addEventListener("abort", live.unmount);
    });
  }

  /** A newer edition reaches the island as new props, so that it keeps what was typed. */
  override attributeChangedCallback(): void {
    this.live?.update(this.dataset.given ?? "");
  }
}
