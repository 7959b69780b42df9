import { globSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import lighthouse from "lighthouse";
import { courses } from "#content/courses.ts";
import { freePort } from "#scripts/lib/free-port.ts";
import { scriptBudget, scriptsOf, scriptWeight } from "#scripts/lib/page-weight.ts";
import { bodyOf } from "#scripts/lib/site-client.ts";
import { pageKinds } from "./pages.ts";
import { launchBrowser } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { judged, median, printTable } from "./report.ts";

const targets = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 };

/** An estimate: each added course costs what one of the present ones adds to the other half of them. */
function withTwiceTheCourses(html: string, path: string): string {
  const [catalogue = "no catalogue script"] = globSync("assets/catalogue-*.js", {
    cwd: "build/client",
  });
  const parts = readFileSync(`build/client/${catalogue}`, "utf8").split(/(?=\{category:)/);
  if (parts.length !== courses.length + 1)
    throw new Error(`The courses were not found in ${catalogue}`);
  if (!scriptsOf(html).includes(`/${catalogue}`)) return "The same";
  // The first and last parts also hold the code around the list.
  const sizeWithout = (isLeftOut: (index: number) => boolean): number =>
    brotliCompressSync(
      parts
        .filter((_, index) => index === 0 || index === courses.length || !isLeftOut(index))
        .join(""),
    ).length;
  const halves = sizeWithout((index) => index % 2 === 0) + sizeWithout((index) => index % 2 === 1);
  const perCourse = (2 * sizeWithout(() => false) - halves) / (courses.length - 1);
  const bytes = Math.round(scriptWeight(html) + perCourse * courses.length);
  return judged(String(bytes), bytes <= scriptBudget(path));
}

export function benchLighthouse(): Promise<void> {
  return withSite(async ({ origin }) => {
    const port = await freePort();
    const browser = await launchBrowser(`--remote-debugging-port=${port}`);
    const rows = [];
    for (const [kind, path] of Object.entries(pageKinds)) {
      const html = await bodyOf(fetch(origin + path));
      const runs: Awaited<ReturnType<typeof lighthouse>>[] = [];
      for (let run = 0; run < 5; run++)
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
        "With twice the courses": withTwiceTheCourses(html, path),
        ...Object.fromEntries(scores),
        "Performance, run by run": runs
          .map((run) => Math.round(100 * (run?.lhr.categories.performance?.score ?? 0)))
          .join(" "),
      });
    }
    await browser.close();
    printTable("Brotli bytes, and Lighthouse on mobile", rows);
  });
}
