import { isModified } from "#app/browser/destinations.ts";
import { PageElement } from "./page-element.ts";

/** A press on its link puts the player from its template in the link's place. */
export class VideoPlayer extends PageElement {
  run(signal: AbortSignal): void {
    const play = (click: MouseEvent): void => {
      const template = this.querySelector("template");
      if (!template || isModified(click)) return;
      click.preventDefault();
      this.replaceChildren(template.content);
      this.querySelector("iframe")?.focus();
    };
    this.addEventListener("click", play, { signal });
  }
}
