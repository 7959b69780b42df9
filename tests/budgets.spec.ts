import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { partsPath } from "#domain/site/parts.ts";
import { scriptsOf, scriptWeight } from "#scripts/lib/page-weight.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { expect, heading, phone, prefetched, test, turnOnSaveData, visit } from "./support/test.ts";

const KB = 1024;
const deskClass = ".max-w-36{";

const islandBudgets = {
  "/contact-register": 140 * KB,
  "/quote": 85 * KB,
  "/websocket-debug": 85 * KB,
};

test("every page keeps to its budgets for HTML and scripts, without the router, staff code or another page's libraries", async ({
  request,
}) => {
  const carries = (html, text) =>
    scriptsOf(html).some((path) => readFileSync(`build/client${path}`, "utf8").includes(text));
  for (const { path } of publicPages) {
    const html = await (await request.get(path)).text();
    const isForm = path === "/contact-register";
    expect(scriptWeight(html), path).toBeLessThanOrEqual(islandBudgets[path] ?? 8 * KB);
    expect(scriptsOf(html).length, path).toBeLessThanOrEqual(path in islandBudgets ? 8 : 0);
    expect(
      [
        carries(html, "shouldUnregister"),
        carries(html, "$ZodError"),
        carries(html, "__reactRouterContext") || carries(html, "Staff key"),
      ],
      path,
    ).toEqual([isForm, isForm, false]);
    expect(brotliCompressSync(html).length, path).toBeLessThanOrEqual(24 * KB);
    expect(html, path).not.toMatch(/rel="stylesheet"|__reactRouter/);
    expect(html, path).not.toContain(deskClass);
  }
});

test("a part is its page without the stylesheet and the script, and is cached as the page is", async ({
  request,
}) => {
  for (const path of ["/", "/contact-register?course=bls-cpr&utm_source=mail"]) {
    const [page, part] = [await request.get(path), await request.get(partsPath + path)];
    const bare = (await page.text()).replaceAll(
      /<style[^]*?<\/style>|<script id=[^]*?<\/script>/g,
      "",
    );
    expect(await part.text()).toBe(bare);
    expect(part.headers()).toMatchObject({
      "x-robots-tag": "noindex",
      "cache-control": "no-cache",
    });
    const headers = { "If-None-Match": part.headers().etag };
    expect((await request.get(partsPath + path, { headers })).status()).toBe(304);
  }
});

test("a staff page has the styles and the router that public pages leave out", async ({
  request,
}) => {
  const html = await (await request.get("/staff")).text();
  expect(html).toContain(deskClass);
  expect(html).toContain("__reactRouterManifest");
});

test("neither a cached page nor an API call loads the page renderer, and no public request loads the accounts", () => {
  function loadedWith(file, loaded = new Map()) {
    const code = readFileSync(file, "utf8");
    loaded.set(file, code);
    for (const [, path] of code.matchAll(/^import (?:.* from )?"(\.[^"]+)"/gm)) {
      if (!loaded.has(join(dirname(file), path))) loadedWith(join(dirname(file), path), loaded);
    }
    return [...loaded.values()].join();
  }
  const entry = loadedWith("build/server/index.js");
  const api = loadedWith(
    join("build/server", entry.match(/import\("(\.\/assets\/app-[^"]+)"\)/)[1]),
  );
  expect(api).toContain("node_modules/drizzle-orm/");
  expect(api).not.toMatch(/node_modules\/react/);
  const withRenderer = globSync("build/server/assets/{render,server-build}-*.js").map((file) =>
    loadedWith(file),
  );
  expect(withRenderer.join()).toContain("// worker/pages/render.ts");
  expect([entry, api, ...withRenderer].join()).not.toMatch(
    /node_modules\/better-auth\/|\/\/ worker\/staff\//,
  );
  expect(entry).not.toMatch(/node_modules\/(react|drizzle-orm|zod)/);
});

async function expectToOpen(page, link) {
  const address = await link.getAttribute("href");
  await link.click();
  await expect(page).toHaveURL(address);
  await expect(heading(page)).toBeFocused();
  await expect(page).not.toHaveTitle(/Wrong|Not Found/);
}

test("once a page has been idle, the main navigation needs no network", async ({
  page,
  context,
  expectedErrors,
}) => {
  // Pictures, and the prefetching of pages further on, fail while offline.
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await visit(page, "/");
  for (const path of [
    "/contact-register",
    "/about",
    "/how-it-works",
    "/courses",
    "/pricing",
    "/faq",
    "/blog",
  ])
    await prefetched(page, path);
  await context.setOffline(true);

  const mainLinks = await page.getByRole("navigation", { name: "Main" }).getByRole("link").all();
  expect(mainLinks).toHaveLength(8);
  for (const link of mainLinks.slice(1)) await expectToOpen(page, link);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a first visit makes at most 20 requests; the menu's pages are fetched as it opens, and others as their links come into view", async ({
    page,
    context,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await visit(page, "/");
    await prefetched(page, "/contact-register");
    await page.waitForLoadState("networkidle");
    expect(requests.length).toBeLessThanOrEqual(20);
    expect(requests.join()).not.toMatch(/\.js\b|faq|certified-pool|latin-700/);
    expect(requests.find((url) => url.includes(partsPath))).toMatch(/course-selection$/);

    await page.getByText("Menu", { exact: true }).tap();
    await prefetched(page, "/faq");
    await page.keyboard.press("Escape");
    const course = page
      .getByRole("main")
      .getByRole("link", { name: "Waterfront Lifeguard", exact: true });
    await course.scrollIntoViewIfNeeded();
    await prefetched(page, await course.getAttribute("href"));
    await context.setOffline(true);
    await expectToOpen(page, course);
  });
});

test("an island's code is fetched once a link to it has the focus", async ({ page }) => {
  await visit(page, "/about");
  const code = page.waitForResponse(/contact-flow/);
  await page.getByRole("link", { name: "Contact Us/Register" }).focus();
  expect((await code).ok()).toBe(true);
  await expect(page).toHaveURL("/about");
});

test("with Save-Data, a part is fetched only for a click", async ({ page }) => {
  const parts = [];
  page.on("request", (request) => request.url().includes(partsPath) && parts.push(request.url()));
  await turnOnSaveData(page);
  await visit(page, "/");
  await page.getByRole("link", { name: "Contact Us/Register" }).focus();
  await expectToOpen(page, page.getByRole("link", { name: "FAQ", exact: true }).first());
  await page.waitForLoadState("networkidle");
  expect(parts).toEqual([expect.stringMatching(/\/faq$/)]);
});
