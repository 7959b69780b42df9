import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "playwright/test";
import { partsPath } from "#domain/site/parts.ts";
import { startReceiver } from "#scripts/lib/receiver.ts";
import { startScratchSite } from "#scripts/lib/scratch-site.ts";
import { readWebhook, setWebhookUrl } from "#scripts/lib/site-client.ts";

export { expect };

const quietly = { handleStructuredLogs: () => {} };

export const test = base.extend({
  // A file that needs other settings says test.use({ settings }) and gets a site of its own.
  settings: [{}, { option: true, scope: "worker" }],
  site: [
    async ({ settings }, use) => {
      const site = await startScratchSite({ settings, ...quietly });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.origin),
  // An address for each test, so that none meets a rate limit because of another.
  extraHTTPHeaders: ({}, use) => use({ "CF-Connecting-IP": crypto.randomUUID() }),

  // A real receiver on loopback. It keeps what it gets, and the given site sends to it.
  receiveFrom: async ({}, use) => {
    const receivers = [];
    await use(async (site) => {
      const deliveries = [];
      const receiver = await startReceiver({
        secret: async () => (await readWebhook(site)).signingSecret,
        onDelivery: (delivery, response) => {
          deliveries.push(delivery);
          response.end("Thank you");
        },
      });
      receivers.push(receiver);
      await setWebhookUrl(site, receiver.url);
      const verified = (type, email) =>
        deliveries
          .filter(({ event }) => event?.type === type && (!email || event.data.email === email))
          .map(({ event }) => event.data);
      async function next(email, type = "lead.created") {
        await expect.poll(() => verified(type, email)).toHaveLength(1);
        return verified(type, email)[0];
      }
      return { ...receiver, verified, next };
    });
    await Promise.all(receivers.map((receiver) => receiver.close()));
  },
  receiver: async ({ site, receiveFrom }, use) => use(await receiveFrom(site)),

  // For a test that needs an empty database, or fakes for what the Worker calls.
  startSite: async ({ browser }, use) => {
    const sites = [];
    await use(async (options) => {
      sites.push(await startScratchSite({ ...quietly, ...options }));
      return sites.at(-1);
    });
    // Pages first, or a request of theirs would fail and count as a console error.
    const pages = browser.contexts().flatMap((context) => context.pages());
    await Promise.all(pages.map((page) => page.close()));
    await Promise.all(sites.map((site) => site.stop()));
  },

  // A console error fails the test, unless it matches a pattern that the test pushed here.
  expectedErrors: [
    async ({ context }, use) => {
      const expected = [];
      const errors = [];
      context.on("weberror", (event) => errors.push(String(event.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(expected);
      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the site's script has run and React has committed each island, or the desk. That is later than when it first marks an element. */
export function hydrated(page) {
  return page.waitForFunction(() => {
    const isDocument = document.getElementById("page") && customElements.get("site-island");
    return [...(isDocument ? document.querySelectorAll("site-island") : [document])].every(
      (host) => {
        const root = Object.entries(host).find(([key]) => key.startsWith("__reactContainer"))?.[1];
        return root?.stateNode.current.child && !root.stateNode.current.memoizedState.isDehydrated;
      },
    );
  });
}

export async function visit(page, url) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

export const heading = (page) => page.getByRole("heading", { level: 1 });

/** Declares these tests twice. They get an `open` that waits for the scripts only if there are any. */
export function withAndWithoutScripts(declare) {
  for (const javaScriptEnabled of [true, false])
    test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
      test.use({ javaScriptEnabled });
      declare({
        javaScriptEnabled,
        open: javaScriptEnabled ? visit : (page, url) => page.goto(url),
      });
    });
}

/** With Save-Data on, a page prefetches nothing. */
export function turnOnSaveData(page) {
  return page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
}

/** No WCAG 2.2 AA violation at the page's width, and no sideways scroll at 320 px. */
export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );

  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(viewport);
}

/** Holds back the page's requests to this address until the function that this gives is called. */
export async function holdRequests(page, url) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

export const holdScripts = (page) => holdRequests(page, "**/assets/*.js");

/** Waits until this page's part has been fetched ahead. */
export function prefetched(page, path) {
  return page.waitForFunction(
    (part) => performance.getEntriesByName(location.origin + part).length > 0,
    partsPath + path,
  );
}

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Two touches on one spot, as a hurried finger makes them, after a pause as long as reading takes.
 * If the first loads a document, hold that back: Chromium never answers a touch that is sent as its page goes.
 */
export async function doubleTap(locator) {
  const page = locator.page();
  await page.waitForTimeout(550);
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  // Each touch carries its own time, so that a busy machine cannot stretch the pause between them.
  async function tap(at) {
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
    await Promise.all([
      touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]),
      touch("touchEnd", []),
    ]);
  }
  const [start, pause] = [Date.now(), 150];
  await tap(start);
  await page.waitForTimeout(pause);
  await tap(start + pause);
}

/** Does to a page what Chrome's translator does, now and whenever text appears. The words stay English. */
export function translate(page) {
  return page.evaluate(() => {
    function wrapText() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (
          !text.data.trim() ||
          text.parentElement.closest("font, script, style, textarea, option, svg, [translate=no]")
        )
          continue;
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        outer.append(inner);
        inner.append(text.data);
        text.before(outer);
        text.remove();
      }
    }
    wrapText();
    new MutationObserver(() => setTimeout(wrapText)).observe(document, {
      childList: true,
      subtree: true,
    });
  });
}
