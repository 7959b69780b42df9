import { chromium, type Browser, type CDPSession, type Page } from "playwright";
import { browserOptions, headlessShell } from "#scripts/lib/browser.ts";

/** Full Chromium draws its own interface for each new tab, which would compete with the page for a core. */
export function launchBrowser(...extraArgs: string[]): Promise<Browser> {
  const options = browserOptions(headlessShell());
  return chromium.launch({ ...options, args: [...(options.args ?? []), ...extraArgs] });
}

type Phone = { page: Page; devtools: CDPSession };

/** A phone with nothing cached, 150 ms of latency and 1.5 Mbit/s. */
export async function withPhone<Result>(
  browser: Browser,
  cpuSlowdown: number,
  measure: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const bytesPerSecond = 1_500_000 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
  // Lets the new tab finish starting, which would otherwise compete with the page for a core.
  await page.waitForTimeout(250);
  const result = await measure({ page, devtools });
  await page.close();
  return result;
}

/** Measures a first visit from that phone, once the page has loaded. */
export function onPhone<Result>(
  browser: Browser,
  url: string,
  cpuSlowdown: number,
  measure: (page: Page, devtools: CDPSession) => Promise<Result>,
): Promise<Result> {
  return withPhone(browser, cpuSlowdown, async ({ page, devtools }) => {
    await page.goto(url);
    return measure(page, devtools);
  });
}

type Entry = { startTime: number; duration: number; value: number };

export function entriesOf(page: Page, type: string): Promise<Entry[]> {
  return page.evaluate((entryType) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: entryType, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}

/** From an action in the page to the frame after `isDone` first holds. */
export function timeToFrame(page: Page, action: string, isDone = "true"): Promise<number> {
  return page.evaluate(`(async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    ${action};
    do await frame(); while (!(${isDone}));
    return performance.now() - start;
  })()`);
}
