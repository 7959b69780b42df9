/** An element that runs while it is on the page, and starts again if an observed attribute changes. */
export abstract class PageElement extends HTMLElement {
  private running: AbortController | undefined;

  /** `signal` says when to stop. */
  abstract run(signal: AbortSignal): void;

  connectedCallback(): void {
    this.running = new AbortController();
    this.run(this.running.signal);
  }

  disconnectedCallback(): void {
    this.running?.abort();
    this.running = undefined;
  }

  attributeChangedCallback(): void {
    if (!this.running) return;
    this.disconnectedCallback();
    this.connectedCallback();
  }
}
