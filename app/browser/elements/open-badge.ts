import { isOpenAt } from "#domain/time/business-hours.ts";
import { minute } from "#domain/time/durations.ts";
import { PageElement } from "./page-element.ts";

/** Says whether the office is open now, which a cached page cannot know. */
export class OpenBadge extends PageElement {
  static observedAttributes = ["data-hours"];

  run(signal: AbortSignal): void {
    const check = (): void => {
      const isOpen = isOpenAt(JSON.parse(this.dataset.hours ?? ""), Date.now());
      this.firstElementChild?.toggleAttribute("data-open", isOpen);
      this.firstElementChild?.replaceChildren(isOpen ? String(this.dataset.openLabel) : "Closed");
    };
    // Loading a time zone is slow enough to hold up a tap.
    this.whenNear(check, signal);
    const timer = setInterval(check, minute);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}
