import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "playwright";
import { fetchPage, startEdge, startStaticEdge } from "./edge.ts";
import { journeyStarts } from "./pages.ts";
import { launchBrowser, onPhone, withPhone } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medians, ms, printTable, ratio } from "./report.ts";

const settled = 5000;
const moments = [500, 1200, 1600, 2000, settled];

type Button = { x: number; y: number; heading: string };

/** Where the page's main button is, and the heading that a tap on it leaves behind. */
function findMainButton(browser: Browser, url: string): Promise<Button> {
  return onPhone(browser, url, 1, async (page) => {
    const box = await page.locator("main .button-main").first().boundingBox();
    const heading = await page.locator("h1").textContent();
    if (!box || !heading) throw new Error(`${url} has no main button or no heading`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, heading };
  });
}

/** Runs in every document. It logs each first paint, and the time when a frame shows some other heading. */
function reportPaints(heading: string): void {
  new PerformanceObserver(() => console.debug("painted")).observe({ type: "paint" });
  const observer = new MutationObserver(() => {
    const shown = document.querySelector("h1")?.textContent;
    if (!shown || heading.startsWith(shown)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.info(Date.now())));
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

/** From a real touch at this moment of the visit, so the wait for a busy page counts too. */
function tapToHeading(
  browser: Browser,
  url: string,
  button: Button,
  moment: number,
): Promise<number> {
  return withPhone(browser, 4, async ({ page, devtools }) => {
    await page.addInitScript(reportPaints, button.heading);
    const shown = page.waitForEvent("console", (message) => message.type() === "info");
    // A browser ignores a touch until it has painted.
    const painted = page.waitForEvent("console", (message) => message.type() === "debug");
    await Promise.all([page.goto(url, { waitUntil: "commit" }), painted, pause(moment)]);
    const tappedAt = Date.now();
    await Promise.all([
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [button] }),
      devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    return Number((await shown).text()) - tappedAt;
  });
}

export function benchTaps(): Promise<void> {
  return withSite(async ({ origin }) => {
    const site = await startEdge((path) => fetchPage(origin + path));
    const staticFiles = await startStaticEdge(origin);
    const browser = await launchBrowser();
    const rows = [];
    for (const [kind, path] of Object.entries(journeyStarts)) {
      const button = await findMainButton(browser, staticFiles.origin + path);
      for (const moment of moments) {
        const { ours, floor } = await medians(5, {
          ours: () => tapToHeading(browser, site.origin + path, button, moment),
          floor: () => tapToHeading(browser, staticFiles.origin + path, button, moment),
        });
        const target = moment === settled ? 0.45 : 1.15;
        rows.push({
          From: kind,
          "Tap at": `${moment / 1000} s`,
          Site: ms(ours),
          "No scripts": ms(floor),
          "Ratio (1.15x; 0.45x at 5 s)": judged(ratio(ours / floor), ours <= target * floor),
        });
      }
    }
    for (const edge of [site, staticFiles]) edge.stop();
    await browser.close();
    printTable("From a tap on the main button to the next heading", rows);
  });
}
