import { fetchCode } from "#app/browser/island-code.ts";
import { recoverFromLostCode } from "#app/browser/outdated-page.ts";
import { afterPaint, showProgress } from "#app/browser/page.ts";
import type { LiveIsland } from "#app/shell/hydrate-island.tsx";
import { second } from "#domain/time/durations.ts";
import { PageElement } from "./page-element.ts";

const pauseBetweenTries = 3 * second;

/** Hydrates what `Island` rendered. `data-scripts` lists the hydrator, the component, and all that they import. */
export class SiteIsland extends PageElement {
  static observedAttributes = ["data-given"];
  private live: LiveIsland | undefined;

  run(signal: AbortSignal): void {
    const scripts = this.dataset.scripts?.split(" ") ?? [];
    // The HTML matches only the props that it was drawn from, and a newer edition may come before the code.
    const { given = "" } = this.dataset;

    const start = async (): Promise<void> => {
      const isThere = await fetchCode(scripts).catch(() => undefined);
      if (signal.aborted) return;
      if (isThere === undefined) {
        if (!navigator.onLine) showProgress("unreachable");
        return void setTimeout(start, pauseBetweenTries);
      }
      if (!isThere) return recoverFromLostCode();

      const [hydrator, island] = await Promise.all(
        scripts.map((url) => import(/* @vite-ignore */ url)),
      );
      if (signal.aborted) return;
      const live: LiveIsland = hydrator.hydrateIsland(this, island.default, given);
      this.live = live;
      if (this.dataset.given !== given) this.attributeChangedCallback();
      signal.addEventListener("abort", live.unmount);
    };
    afterPaint(start);
  }

  /** A newer edition reaches the island as new props, so that it keeps what was typed. */
  override attributeChangedCallback(): void {
    this.live?.update(this.dataset.given ?? "");
  }
}
