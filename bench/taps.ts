import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "playwright";
import { fetchPage, startEdge, startStaticEdge } from "./edge.ts";
import { journeyStarts } from "./pages.ts";
import { launchBrowser, onPhone, withPhone } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medianFigures, ms, printTable, ratio } from "./report.ts";

const settled = 5000;
const moments = [500, 1200, 1600, 2000, settled];

type Button = { x: number; y: number; heading: string };
type Times = { heading: number; body: number };

/** Where the page's main button is, and the heading of the page that it leads to. */
function findMainButton(browser: Browser, url: string): Promise<Button> {
  return onPhone(browser, url, 1, async (page) => {
    const button = page.locator("main .button-main").first();
    const box = await button.boundingBox();
    await button.click();
    const heading = await page.locator("h1").textContent();
    if (!box || !heading) throw new Error(`${url} has no main button that leads to a heading`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, heading };
  });
}

/** Runs in every document. It logs its first paint, and the times of the frames that first show this heading and its page's body. */
function reportPaints(heading: string): void {
  new PerformanceObserver(() => console.info("paint")).observe({ type: "paint" });
  const report = (part: string): number =>
    requestAnimationFrame(() => setTimeout(() => console.info(part, Date.now())));
  new MutationObserver(() => {
    if (document.querySelector("h1")?.textContent !== heading) return;
    report("heading");
    if (document.querySelector("footer") && !document.querySelector("[aria-busy]")) report("body");
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** From a real touch at this moment of the visit, so the wait for a busy page counts too. */
function tapAt(browser: Browser, url: string, button: Button, moment: number): Promise<Times> {
  return withPhone(browser, 4, async ({ page, devtools }) => {
    await page.addInitScript(reportPaints, button.heading);
    const timeOf = async (part: string): Promise<number> => {
      const message = await page.waitForEvent("console", (logged) =>
        logged.text().startsWith(part),
      );
      return Number(message.text().slice(part.length));
    };
    const shown = Promise.all([timeOf("heading"), timeOf("body")]);
    // A browser ignores a touch until it has painted.
    await Promise.all([timeOf("paint"), page.goto(url, { waitUntil: "commit" }), pause(moment)]);
    const tappedAt = Date.now();
    await Promise.all([
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [button] }),
      devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    const [heading, body] = await shown;
    return { heading: heading - tappedAt, body: body - tappedAt };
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
        const { ours, floor } = await medianFigures(5, {
          ours: () => tapAt(browser, site.origin + path, button, moment),
          floor: () => tapAt(browser, staticFiles.origin + path, button, moment),
        });
        const target = moment === settled ? 0.45 : 1.15;
        rows.push({
          From: kind,
          "Tap at": `${moment / 1000} s`,
          Site: ms(ours.heading),
          "No scripts": ms(floor.heading),
          "Ratio (1.15x; 0.45x at 5 s)": judged(
            ratio(ours.heading / floor.heading),
            ours.heading <= target * floor.heading,
          ),
          "Whole page": ms(ours.body),
          "To no scripts": ratio(ours.body / floor.body),
        });
      }
    }
    for (const edge of [site, staticFiles]) edge.stop();
    await browser.close();
    printTable("From a tap on the main button to the next heading", rows);
  });
}
