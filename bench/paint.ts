import type { Browser } from "playwright";
import { fetchPage, startEdge, startStaticEdge } from "./edge.ts";
import { paintedPages } from "./pages.ts";
import { entriesOf, launchBrowser, onPhone } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medianFigures, medians, ms, printTable, ratio, runs } from "./report.ts";

function largestPaint(browser: Browser, url: string): Promise<number> {
  return onPhone(browser, url, 1, async (page) => {
    await page.evaluate(() => document.fonts.ready);
    await page.waitForTimeout(300);
    return (await entriesOf(page, "largest-contentful-paint")).at(-1)?.startTime ?? NaN;
  });
}

function steadiness(browser: Browser, url: string): Promise<{ shift: number; blocking: number }> {
  return onPhone(browser, url, 4, async (page) => {
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(1000);
    const firstPaint = (await entriesOf(page, "paint")).at(-1)?.startTime ?? 0;
    const tasks = (await entriesOf(page, "longtask")).filter(
      ({ startTime }) => startTime >= firstPaint,
    );
    return {
      shift: (await entriesOf(page, "layout-shift")).reduce((sum, { value }) => sum + value, 0),
      blocking: tasks.reduce((sum, { duration }) => sum + duration - 50, 0),
    };
  });
}

export function benchPaint(): Promise<void> {
  return withSite(async ({ origin }) => {
    const site = await startEdge((path) => fetchPage(origin + path));
    const staticFile = await startStaticEdge(origin);
    const browser = await launchBrowser();
    const rows = [];
    for (const [kind, path] of Object.entries(paintedPages)) {
      const { ours, floor } = await medians(runs, {
        ours: () => largestPaint(browser, site.origin + path),
        floor: () => largestPaint(browser, staticFile.origin + path),
      });
      const { shift, blocking } = (
        await medianFigures(3, { ours: () => steadiness(browser, site.origin + path) })
      ).ours;
      rows.push({
        Page: kind,
        Site: ms(ours),
        Static: ms(floor),
        "To static (1.05x)": judged(ratio(ours / floor), ours <= 1.05 * floor),
        "Shift (0.01)": judged(shift.toFixed(3), shift < 0.01),
        "Blocking (100 ms)": judged(ms(blocking), blocking < 100),
      });
    }
    for (const edge of [site, staticFile]) edge.stop();
    await browser.close();
    printTable("Largest contentful paint, layout shift and blocking time", rows);
  });
}
