import type { Browser } from "playwright";
import { startBareWorkers } from "./bare-workerd.ts";
import { fetchPage, startEdge, startStaticEdge } from "./edge.ts";
import { pageKinds } from "./pages.ts";
import { entriesOf, launchBrowser, onPhone } from "./phone.ts";
import { judged, medianFigures, medians, ms, printTable, ratio } from "./report.ts";

const inlineStyle = /<style data-precedence[^>]*>([^]*?)<\/style>/;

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

export async function benchPaint(): Promise<void> {
  const [workers, browser] = await Promise.all([startBareWorkers(), launchBrowser()]);
  const home = await fetchPage(workers.site);
  const site = await startEdge((path) => fetchPage(workers.site + path));
  const staticFile = await startStaticEdge(workers.site);
  const conventional = await startEdge(
    async (path) => ({
      html: (await fetchPage(workers.perRequest + path)).html.replace(
        inlineStyle,
        '<link rel="stylesheet" href="/app.css">',
      ),
    }),
    { extraFiles: { "/app.css": home.html.match(inlineStyle)?.[1] ?? "" } },
  );

  const rows = [];
  for (const [kind, path] of Object.entries(pageKinds)) {
    const { ours, floor, linked } = await medians(7, {
      ours: () => largestPaint(browser, site.origin + path),
      floor: () => largestPaint(browser, staticFile.origin + path),
      linked: () => largestPaint(browser, conventional.origin + path),
    });
    const { shift, blocking } = (
      await medianFigures(3, { ours: () => steadiness(browser, site.origin + path) })
    ).ours;
    rows.push({
      Page: kind,
      Site: ms(ours),
      Static: ms(floor),
      Linked: ms(linked),
      "To static (1.05x or less)": judged(ratio(ours / floor), ours <= 1.05 * floor),
      "Faster than linked (1.5x)": judged(ratio(linked / ours), linked >= 1.5 * ours),
      "Shift (0.01)": judged(shift.toFixed(3), shift < 0.01),
      "Blocking (100 ms)": judged(ms(blocking), blocking < 100),
    });
  }
  for (const edge of [site, staticFile, conventional]) edge.stop();
  await Promise.all([workers.stop(), browser.close()]);
  printTable("Largest contentful paint, layout shift and blocking time", rows);
}
