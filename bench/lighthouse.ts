import { brotliCompressSync } from "node:zlib";
import lighthouse from "lighthouse";
import { freePort } from "#scripts/lib/free-port.ts";
import { scriptWeight } from "#scripts/lib/page-weight.ts";
import { bodyOf } from "#scripts/lib/site-client.ts";
import { paintedPages } from "./pages.ts";
import { launchBrowser } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, median, printTable } from "./report.ts";

const targets = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 };

export function benchLighthouse(): Promise<void> {
  return withSite(async ({ origin }) => {
    const port = await freePort();
    const browser = await launchBrowser(`--remote-debugging-port=${port}`);
    const rows = [];
    for (const [kind, path] of Object.entries(paintedPages)) {
      const html = await bodyOf(fetch(origin + path));
      const runs: Awaited<ReturnType<typeof lighthouse>>[] = [];
      for (let run = 0; run < 3; run++)
        runs.push(await lighthouse(origin + path, { port, onlyCategories: Object.keys(targets) }));
      const scores = Object.entries(targets).map(([category, target]) => {
        const score = Math.round(
          100 * median(runs.map((run) => run?.lhr.categories[category]?.score ?? 0)),
        );
        return [category, judged(String(score), score >= target)];
      });
      rows.push({
        Page: kind,
        "HTML bytes": brotliCompressSync(html).length,
        "Script bytes": scriptWeight(html),
        ...Object.fromEntries(scores),
      });
    }
    await browser.close();
    printTable("Brotli bytes, and Lighthouse on mobile", rows);
  });
}
