import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "playwright";
import { startScratchSite } from "#scripts/lib/scratch-site.ts";
import { fetchPage, startEdge } from "./edge.ts";
import { buildHydratedRelease } from "./hydrated-release.ts";
import { journeyStarts } from "./pages.ts";
import { launchBrowser, withPhone } from "./phone.ts";
import { quiet, withSite } from "./quiet-site.ts";
import { judged, medianFigures, ms, printTable, ratio, runs } from "./report.ts";

type Costs = { kilobytes: number; requests: number; scriptTime: number };

/** What the first five seconds cost a visitor who touches nothing. */
function firstSeconds(browser: Browser, url: string): Promise<Costs> {
  return withPhone(browser, 4, async ({ page, devtools }) => {
    let [bytes, requests] = [0, 0];
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
      // What the browser had already cached was not sent.
      if (encodedDataLength > 0) requests++;
    });
    await devtools.send("Performance.enable");
    await Promise.all([page.goto(url), pause(5000)]);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
    return { kilobytes: bytes / 1024, requests, scriptTime: 1000 * seconds };
  });
}

export function benchVisit(): Promise<void> {
  const release = buildHydratedRelease();
  return withSite(async ({ origin }) => {
    const hydrated = await startScratchSite({
      ...quiet,
      config: join(release, "build/server/wrangler.json"),
    });
    const site = await startEdge((path) => fetchPage(origin + path));
    const baseline = await startEdge(
      (path) => fetchPage(hydrated.origin + path),
      join(release, "build/client"),
    );
    const browser = await launchBrowser();
    const rows = [];
    for (const [kind, path] of Object.entries(journeyStarts)) {
      const { ours, before } = await medianFigures(runs, {
        ours: () => firstSeconds(browser, site.origin + path),
        before: () => firstSeconds(browser, baseline.origin + path),
      });
      const share = ours.scriptTime / before.scriptTime;
      rows.push({
        Page: kind,
        "Sent (90 KB)": judged(`${Math.round(ours.kilobytes)} KB`, ours.kilobytes <= 90),
        "Requests (20)": judged(String(ours.requests), ours.requests <= 20),
        "Script time": ms(ours.scriptTime),
        "Release 1.3.0": `${Math.round(before.kilobytes)} KB, ${before.requests} requests, ${ms(before.scriptTime)}`,
        "To its script time (0.2x)": judged(ratio(share), share <= 0.2),
      });
    }
    for (const edge of [site, baseline]) edge.stop();
    await Promise.all([hydrated.stop(), browser.close()]);
    rmSync(release, { recursive: true });
    printTable("The first five seconds of a visit", rows);
  });
}
