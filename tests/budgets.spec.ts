import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { scriptBudget, scriptsOf, scriptWeight } from "#scripts/lib/page-weight.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { expect, heading, phone, prefetched, test, turnOnSaveData, visit } from "./support/test.ts";

const KB = 1024;
const deskClass = ".max-w-36{";

test("every page keeps to its budgets for HTML and scripts, without the form's libraries or staff code", async ({
  request,
}) => {
  const carries = (html, text) =>
    scriptsOf(html).some((path) => readFileSync(`build/client${path}`, "utf8").includes(text));
  for (const { path } of publicPages) {
    const html = await (await request.get(path)).text();
    const isForm = path === "/contact-register";
    expect(scriptWeight(html), path).toBeLessThanOrEqual(scriptBudget(path));
    expect(
      [
        carries(html, "shouldUnregister"),
        carries(html, "$ZodError"),
        carries(html, "routes/staff") || carries(html, "Staff key"),
      ],
      path,
    ).toEqual([isForm, isForm, false]);
    expect(brotliCompressSync(html).length, path).toBeLessThanOrEqual(20 * KB);
    expect(html, path).not.toContain('rel="stylesheet"');
    expect(html, path).not.toContain(deskClass);
  }
});

test("a staff page has the styles and routes that public pages leave out", async ({ request }) => {
  const html = await (await request.get("/staff")).text();
  expect(html).toContain(deskClass);
  expect(html).toContain("/assets/manifest-");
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
  await prefetched(page, "contact-register");
  await context.setOffline(true);

  const mainLinks = await page.getByRole("navigation", { name: "Main" }).getByRole("link").all();
  expect(mainLinks).toHaveLength(8);
  for (const link of mainLinks.slice(1)) await expectToOpen(page, link);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a first visit makes at most 30 requests, which cover the closed menu; a scroll covers the other links", async ({
    page,
    context,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await visit(page, "/");
    await prefetched(page, "faq");
    await page.waitForLoadState("networkidle");
    expect(requests.filter((url) => !url.includes("/pictures/")).length).toBeLessThanOrEqual(30);
    expect(requests.join()).not.toMatch(/\/manifest-|privacy-policy|latin-700/);

    await page.evaluate(() => scrollTo(0, 100));
    await prefetched(page, "privacy-policy");
    await context.setOffline(true);
    await expectToOpen(
      page,
      page.getByRole("contentinfo").getByRole("link", { name: "Certified Pool Operator" }),
    );
  });
});

test("with Save-Data nothing is prefetched", async ({ page }) => {
  await page.clock.install();
  await turnOnSaveData(page);
  await visit(page, "/");
  await page.clock.runFor(10_000);
  await expect(page.locator("link[href*='/contact-register-']")).toHaveCount(0);
});
