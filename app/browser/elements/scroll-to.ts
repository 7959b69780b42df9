import { cameByLink } from "#app/browser/history.ts";
import { focusOn } from "#app/lib/focus-on.ts";
import { PageElement } from "./page-element.ts";

const delayMs = 100;

/** Scrolls to the element whose id is `data-target`, unless the visitor has a place of their own to go. */
export class ScrollTo extends PageElement {
  run(signal: AbortSignal): void {
    setTimeout(() => {
      // Back, or a reload, has restored the place where the visitor was reading.
      if (signal.aborted || location.hash || (!cameByLink() && scrollY > 0)) return;
      const target = document.getElementById(this.dataset.target ?? "");
      const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      focusOn(target);
      target?.scrollIntoView({ behavior: isCalm ? "instant" : "smooth" });
    }, delayMs);
  }
}
