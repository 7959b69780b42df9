import { PageElement } from "./page-element.ts";

/** Loads another site's script, once. In the server's HTML it could delay the first paint, and a swapped page would not run it. */
export class OutsideScript extends PageElement {
  run(): void {
    const { src = "" } = this.dataset;
    if ([...document.scripts].some((script) => script.src === src)) return;
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }
}
