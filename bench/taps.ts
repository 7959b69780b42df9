import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "playwright";
import { fetchPage, startEdge, startStaticEdge } from "./edge.ts";
import { journeyStarts, pageKinds } from "./pages.ts";
import { launchBrowser, onPhone, withPhone } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medians, ms, printTable, ratio, runs } from "./report.ts";

/** Where a link is, and the path and heading of the page that it leads to. */
type Link = { x: number; y: number; path: string; heading: string };
type Tap = { link: Link; moment: number; savesData?: boolean };

function findLink(browser: Browser, url: string, selector: string): Promise<Link> {
  return onPhone(browser, url, 1, async (page) => {
    const link = page.locator(selector).first();
    const box = await link.boundingBox();
    await link.click();
    const heading = await page.locator("h1").textContent();
    if (!box || !heading) throw new Error(`${url} has no ${selector} that leads to a heading`);
    const path = new URL(page.url()).pathname;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, path, heading };
  });
}

/** Runs in every document. It logs its first paint, and the time of the first frame that has the whole page with this heading. */
function reportPaints(heading: string): void {
  new PerformanceObserver(() => console.info("paint")).observe({ type: "paint" });
  new MutationObserver(() => {
    if (document.querySelector("h1")?.textContent === heading && document.querySelector("footer"))
      requestAnimationFrame(() => setTimeout(() => console.info("drawn", Date.now())));
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** From a real touch at this moment of the visit, so the wait for a busy page counts too. */
function timeTap(browser: Browser, url: string, { link, moment, savesData }: Tap): Promise<number> {
  return withPhone(browser, 4, async ({ page, devtools }) => {
    await page.addInitScript(reportPaints, link.heading);
    if (savesData)
      await devtools.send("Emulation.setDataSaverOverride", { dataSaverEnabled: true });
    const timeOf = async (event: string): Promise<number> => {
      const logged = await page.waitForEvent("console", (line) => line.text().startsWith(event));
      return Number(logged.text().slice(event.length));
    };
    const drawn = timeOf("drawn");
    // A browser ignores a touch until it has painted.
    await Promise.all([timeOf("paint"), page.goto(url, { waitUntil: "commit" }), pause(moment)]);
    const tappedAt = Date.now();
    await Promise.all([
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [link] }),
      devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    return (await drawn) - tappedAt;
  });
}

export function benchTaps(): Promise<void> {
  return withSite(async ({ origin }) => {
    const site = await startEdge((path) => fetchPage(origin + path));
    const staticFiles = await startStaticEdge(origin);
    const browser = await launchBrowser();
    const rows = [];
    for (const [kind, path] of Object.entries(journeyStarts)) {
      const main = await findLink(browser, staticFiles.origin + path, "main .button-main");
      const form = await findLink(browser, staticFiles.origin + path, `[href='${pageKinds.Form}']`);
      const taps: [name: string, tap: Tap, target: number][] = [
        ["Main button, 0.5 s", { link: main, moment: 500 }, 0.5],
        ["Main button, 1.2 s", { link: main, moment: 1200 }, main.path === form.path ? 0.4 : 0.25],
        ["Not fetched ahead", { link: main, moment: 1200, savesData: true }, 0.9],
      ];
      if (main.path !== form.path)
        taps.push(["The form, 1.2 s", { link: form, moment: 1200 }, 0.4]);
      for (const [name, tap, target] of taps) {
        const { ours, floor } = await medians(runs, {
          ours: () => timeTap(browser, site.origin + path, tap),
          floor: () => timeTap(browser, staticFiles.origin + path, tap),
        });
        rows.push({
          From: kind,
          Tap: name,
          To: tap.link.path,
          Site: ms(ours),
          "No scripts": ms(floor),
          Ratio: judged(`${ratio(ours / floor)} (${target}x)`, ours <= target * floor),
        });
      }
    }
    for (const edge of [site, staticFiles]) edge.stop();
    await browser.close();
    printTable("From a tap until the whole next page is drawn", rows);
  });
}
