import { destinationOf, isThisPage } from "./destinations.ts";
import { fetchCode } from "./island-code.ts";
import { afterPaint } from "./page.ts";
import { partOf } from "./parts.ts";

// An island's buttons act in place.
const controls = "a[href], form button:not(site-island *)";
/** A list of seventy courses must not cost seventy requests. The rest wait for a touch. */
const maxInView = 10;
/** A pointer that only crosses a link stays on it for less. */
const hoverMs = 80;

let inView: IntersectionObserver | undefined;

export async function fetchAhead(url: URL | undefined): Promise<string | null | undefined> {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return !url || connection?.saveData ? undefined : partOf(url).catch(() => undefined);
}

function fetchBehind(control: Element | null): Promise<string | null | undefined> {
  const url = destinationOf(control);
  return fetchAhead(url && isThisPage(url) ? undefined : url);
}

async function fetchWithIslands(control: Element | null): Promise<void> {
  const html = await fetchBehind(control);
  const scripts = html?.match(/data-scripts="(.*?)"/)?.[1]?.split(" ");
  // Starting these requests takes a slow phone a while, and a quick tap's page must not wait for that.
  if (scripts) afterPaint(() => void fetchCode(scripts).catch(() => {}));
}

/** Before the first paint, so that the round trip passes while the page is laid out. */
export function fetchMainAction(): void {
  void fetchBehind(document.querySelector("main a.button-main"));
}

/** Fetches the page behind each link as it comes into view, the main action first. On a phone, the menu's come as it opens. */
export function watchLinks(): void {
  const asked = new Set<string | undefined>();
  const isWanted = (control: Element): boolean =>
    control.matches("header *") || asked.add(destinationOf(control)?.href).size <= maxInView;
  const rank = (control: Element): number =>
    [".button-main", "main *", "*"].findIndex((kind) => control.matches(kind));
  inView?.disconnect();
  // It first reports after the page has been drawn, so the paint waits for none of this.
  inView = new IntersectionObserver((changes) => {
    const seen = changes.flatMap(({ isIntersecting, target }) => (isIntersecting ? target : []));
    for (const control of seen.toSorted((a, b) => rank(a) - rank(b)).filter(isWanted))
      void fetchBehind(control);
  });
  const links = `:is(header, main) :is(${controls}):not([href^='#'])`;
  for (const control of document.querySelectorAll(links)) inView.observe(control);
}

/** A touch, a resting pointer or the keyboard's focus says where the visitor is heading. */
export function watchIntent(): void {
  let hovering: ReturnType<typeof setTimeout> | undefined;
  const controlAt = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest(controls) : null;
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, (event) => void fetchWithIslands(controlAt(event)));
  addEventListener("mouseover", (event) => {
    clearTimeout(hovering);
    hovering = setTimeout(fetchWithIslands, hoverMs, controlAt(event));
  });
}
