/** An element that runs while it is on the page, and starts again if an observed attribute changes. */
export abstract class PageElement extends HTMLElement {
  private running: AbortController | undefined;

  /** `signal` says when to stop. */
  abstract run(signal: AbortSignal): void;

  /** Puts off slow work until the element is about to come into view. */
  protected whenNear(work: () => void, signal: AbortSignal): void {
    const observer = new IntersectionObserver(
      (changes) => {
        if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        work();
      },
      { rootMargin: "100%" },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
  }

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
