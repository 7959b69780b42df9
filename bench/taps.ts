import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "playwright";
import { fetchPage, startEdge, startStaticEdge, type Edge } from "./edge.ts";
import { journeyStarts, pageKinds } from "./pages.ts";
import { launchBrowser, onPhone, withPhone } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medians, ms, printTable, ratio, runs } from "./report.ts";

/** Where a link is, and the address and heading of the page that it leads to. */
type Link = { x: number; y: number; address: string; heading: string };
type Tap = { link: Link; moment: number; savesData?: boolean };

function findLink(browser: Browser, url: string, selector: string): Promise<Link> {
  return onPhone(browser, url, 1, async (page) => {
    const link = page.locator(selector).first();
    const box = await link.boundingBox();
    await link.click();
    const heading = await page.locator("h1").textContent();
    if (!box || !heading) throw new Error(`${url} has no ${selector} that leads to a heading`);
    const address = page.url().replace(new URL(url).origin, "");
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, address, heading };
  });
}

/** Runs in every document. It logs its first paint, and the time of the first frame that has the whole page with this heading. */
function reportPaints(heading: string): void {
  new PerformanceObserver(() => console.info("paint")).observe({ type: "paint" });
  new MutationObserver(() => {
    if (document.querySelector("h1")?.textContent === heading && document.querySelector("footer"))
      // The first task after the frame, ahead of what the page itself has put off until then.
      requestAnimationFrame(() =>
        scheduler.postTask(() => console.info("drawn", Date.now()), { priority: "user-blocking" }),
      );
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

/** The least that a swap can cost: the static page, given the next one's `main` beforehand, and nothing else to do. */
async function startBareSwap(staticOrigin: string, link: Link): Promise<Edge> {
  const { html } = await fetchPage(staticOrigin + link.address);
  const main = JSON.stringify(html.match(/<main[^>]*>([^]*)<\/main>/)?.[1]);
  const script = `<script>onclick = () => { document.querySelector("main").innerHTML = ${main}; return false }</script>`;
  return startEdge(async (path) => ({
    html: (await fetchPage(staticOrigin + path)).html + script,
  }));
}

export function benchTaps(): Promise<void> {
  return withSite(async ({ origin }) => {
    const site = await startEdge((path) => fetchPage(origin + path));
    const staticFiles = await startStaticEdge(origin);
    const browser = await launchBrowser();
    for (const [kind, path] of Object.entries(journeyStarts)) {
      const main = await findLink(browser, staticFiles.origin + path, "main .button-main");
      const form = await findLink(browser, staticFiles.origin + path, `[href='${pageKinds.Form}']`);
      const bareSwap = await startBareSwap(staticFiles.origin, main);
      const tap = (edge: Edge, how: Tap) => (): Promise<number> =>
        timeTap(browser, edge.origin + path, how);
      const [early, later, toForm] = [
        { link: main, moment: 500 },
        { link: main, moment: 1200 },
        { link: form, moment: 1200 },
      ];
      const leadsToForm = main.address.startsWith(pageKinds.Form);
      const times = await medians<string>(runs, {
        early: tap(site, early),
        earlyFloor: tap(staticFiles, early),
        later: tap(site, later),
        laterFloor: tap(staticFiles, later),
        bare: tap(bareSwap, later),
        unfetched: tap(site, { ...later, savesData: true }),
        ...(!leadsToForm && { form: tap(site, toForm), formFloor: tap(staticFiles, toForm) }),
      });
      bareSwap.stop();

      const row = (
        Tap: string,
        time = NaN,
        floor = NaN,
        target?: number,
      ): Record<string, string> => ({
        Tap,
        Time: ms(time),
        "No scripts": ms(floor),
        Ratio: target
          ? judged(`${ratio(time / floor)} (${target}x)`, time <= target * floor)
          : ratio(time / floor),
      });
      printTable(`${kind}: from a tap until the whole next page is drawn`, [
        row("Main button, 0.5 s", times.early, times.earlyFloor, 0.5),
        row("Main button, 1.2 s", times.later, times.laterFloor, leadsToForm ? 0.4 : 0.25),
        row("The same, as a bare swap", times.bare, times.laterFloor),
        row("The same, not fetched ahead", times.unfetched, times.laterFloor, 0.9),
        ...(leadsToForm ? [] : [row("The form, 1.2 s", times.form, times.formFloor, 0.4)]),
      ]);
    }
    for (const edge of [site, staticFiles]) edge.stop();
    await browser.close();
  });
}
