import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { Response as MiniflareResponse } from "miniflare";
import { entriesFrom } from "#domain/edition/entries.ts";
import { kinds } from "#domain/edition/kinds.ts";
import { plainAmount } from "#domain/input/numbers.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { freePort } from "#scripts/lib/free-port.ts";
import { demoSettings, newStaffKey } from "#scripts/lib/local-settings.ts";
import { newStateDir } from "#scripts/lib/scratch-site.ts";
import { serve } from "#scripts/lib/serve.ts";
import { allLeads } from "#scripts/lib/site-client.ts";
import { catalogue, publicPages } from "#scripts/lib/starting-catalogue.ts";
import { button, publishOn, signInWithKey, staffLink } from "./support/desk.ts";
import { fillDetails, submitButton } from "./support/form.ts";
import { expect, expectAccessible, hydrated, prefetched, test, visit } from "./support/test.ts";

const cell = (page, label) => page.getByRole("textbox", { name: label, exact: true });
const textOf = (html) =>
  html.replaceAll(/<(script|style)[^]*?<\/\1>/g, "").replaceAll(/<[^>]+>/g, " ");
const everyPage = (site) =>
  Promise.all(
    publicPages.map(async ({ path }) => [path, await (await fetch(site.origin + path)).text()]),
  );
const pathsShowing = (pages, pattern) =>
  pages.filter(([, html]) => pattern.test(textOf(html))).map(([path]) => path);

async function reviewAndPublish(page) {
  await button(page, "Review Changes").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Every visitor sees it within a minute.")).toBeVisible();
}

async function restartable(page, work) {
  const options = {
    port: await freePort(),
    stateDir: newStateDir(),
    settings: { ...demoSettings, STAFF_KEY: newStaffKey() },
    handleStructuredLogs: () => {},
  };
  const site = { ...(await serve(options)), staffKey: options.settings.STAFF_KEY };
  async function restart(whileStopped) {
    await page.goto("about:blank");
    await site.miniflare.dispose();
    whileStopped?.(options.stateDir);
    Object.assign(site, await serve(options));
  }
  await work(site, restart).finally(async () => {
    await page.close();
    await site.miniflare.dispose();
  });
}

test("an owner changes prices and settings, sees them on warm pages, restarts, and restores", async ({
  page,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/status of 400/);
  await restartable(page, async (site, restart) => {
    const before = await everyPage(site);
    const oldPrice = /\$365\b/;
    expect(pathsShowing(before, oldPrice).length).toBeGreaterThan(4);

    await signInWithKey(page, site, "/staff/prices");
    await hydrated(page);
    await cell(page, "Junior Lifeguard, Individual").fill("$1,299.5");
    await page.keyboard.press("Enter");
    await page.keyboard.type("12o");
    await page.getByRole("checkbox", { name: "Certified Pool Operator" }).check();
    await page.getByLabel("Change by, in %").fill("+10%");
    await button(page, "Change Ticked").click();
    await expect(cell(page, "Certified Pool Operator, Tickets 100+")).toHaveValue("401.50");
    await cell(page, "BLS CPR, Onsite 50–99").evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "$70.00\t\r\n");
      input.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    });
    await page.getByLabel("Price of a ticket").first().fill("17.25");
    await button(page, "Review Changes").click();
    await expect(cell(page, "Shallow Pool Lifeguard, Individual")).toHaveAccessibleDescription(
      /dollars and cents/,
    );
    await expectAccessible(page);
    await page.reload();
    await expect(cell(page, "Junior Lifeguard, Individual")).toHaveValue("$1,299.5");
    await button(page, "Reset to 399: Shallow Pool Lifeguard, Individual").click();
    await button(page, "Review Changes").click();
    await expect(page.getByRole("heading", { name: "Review 17 changes" })).toBeFocused();
    await expect(page.getByRole("row", { name: "BLS CPR, Onsite 100+" })).toContainText(
      /\$49.*Contact us/,
    );
    await expect(page.getByText(/50–99 costs more a seat/)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Keep Editing").click();
    await reviewAndPublish(page);

    await staffLink(page, "Settings").click();
    await page.getByLabel("Monday opens").selectOption("Closed");
    await cell(page, "Announcement").fill("Spring classes are open");
    await cell(page, "Link").fill("/pricing");
    await page.getByLabel("First day", { exact: true }).fill(officeDay(Date.now()));
    await page.getByLabel("Last day", { exact: true }).fill(addDays(officeDay(Date.now()), 3));
    await cell(page, "Business name").fill("Example Aquatics");
    await cell(page, "Phone").fill("(202) 555-0177");
    await page.getByLabel("Logo", { exact: true }).setInputFiles({
      name: "logo.png",
      mimeType: "image/png",
      buffer: readFileSync("docs/screenshot.png"),
    });
    await expect(page.getByAltText("The chosen logo")).toBeVisible();
    await expectAccessible(page);
    await reviewAndPublish(page);

    async function expectPublished() {
      const pages = await everyPage(site);
      expect(
        pathsShowing(
          pages,
          /\$365\b|\$125\b(?=[^$]*Shallow Pool Lifeguard\s+Guard)|\$149\.90|0142|Lifeguard Certification Training|ET, 7 days/,
        ),
      ).toEqual([]);
      expect(pathsShowing(pages, /\$401\.50/)).toEqual(pathsShowing(before, oldPrice));
      expect(pathsShowing(pages, /Spring classes are open/)).toHaveLength(publicPages.length);
      expect(textOf(new Map(pages).get("/freecprinstructor"))).toMatch(
        /\$172\.50[^]*\$47\s+profit per student/,
      );
      expect(new Map(pages).get("/")).toMatch(/"logo":"[^"]+\/logo\/\w+".*"dayOfWeek":"Tuesday"/);
      expect(new Map(pages).get("/")).not.toContain('"dayOfWeek":"Monday"');
    }
    await expectPublished();
    await visit(page, `${site.origin}/contact-register?type=contact`);
    const logo = await page
      .getByRole("banner")
      .locator("img")
      .evaluate(async (image) => [
        image.naturalWidth > 0,
        (await (await fetch(image.src)).blob()).size <= 40_000,
      ]);
    expect(logo).toEqual([true, true]);
    await expect(page.getByText("ET, Tuesday to Sunday")).toBeVisible();
    await expectAccessible(page);
    await fillDetails(page);
    await submitButton(page).click();
    await expect(page.getByRole("radio", { name: /^Tuesday/ }).first()).toBeVisible();
    const days = await page.locator("[name^=slot-]").evaluateAll((slots) =>
      slots.map(({ value }) =>
        new Date(value).toLocaleDateString("en-US", {
          weekday: "long",
          timeZone: "America/New_York",
        }),
      ),
    );
    expect([days.length > 100, days.includes("Monday")]).toEqual([true, false]);

    await restart();
    await expectPublished();
    await visit(page, `${site.origin}/staff/editions`);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Restore the starting values" }).click();
    await button(page, "Publish").click();
    await expect(page.getByRole("listitem").filter({ hasText: /Live/ })).toContainText("Edition 3");
    expect((await everyPage(site)).map(([, html]) => textOf(html))).toEqual(
      before.map(([, html]) => textOf(html)),
    );
  });
});

test("a draft that is reloaded still shows where another owner has published since", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await signInWithKey(page, site, "/staff/settings");
  await hydrated(page);
  await page.locator("[name=issuer]").fill("First Council");
  await publishOn(site, { issuer: "Second Council", address: "1 Example Road" });
  await page.reload();
  await expect(page.locator("[name=issuer]")).toHaveValue("First Council");
  await button(page, "Review Changes").click();
  await expect(page.getByText("Another owner changed this")).toBeVisible();
  await expect(page.getByText("1 Example Road")).toHaveCount(0);
});

test("every amount on every page follows the edition", async ({ startSite }) => {
  const site = await startSite();
  // Each price becomes one that ends in 37 cents, which no starting price does.
  const typed = entriesFrom({ name: "", rows: catalogue.rows }).flatMap(({ key, kind, start }) =>
    [kinds.price, kinds.fee, kinds.optionalFee].includes(kind) && start
      ? [[key, plainAmount(start - (start % 100) + 1037)]]
      : [],
  );
  const amountsOn = ([path, html]) => [path, new Set(textOf(html).match(/\$\d[\d,]*(\.\d\d)?/g))];
  const before = new Map((await everyPage(site)).map(amountsOn));
  await publishOn(site, Object.fromEntries(typed));
  const unmoved = (await everyPage(site))
    .map(amountsOn)
    .flatMap(([path, amounts]) => [...amounts.intersection(before.get(path))]);
  // These are a promotion's words, and what an instructor might charge or spend.
  expect([...new Set(unmoved)].toSorted()).toEqual([
    "$100",
    "$200",
    "$300",
    "$350",
    "$400",
    "$65",
    "$85",
  ]);
  expect(brotliCompressSync(await (await fetch(site.origin)).text()).length).toBeLessThanOrEqual(
    24 * 1024,
  );
});

test("an owner's text stays text, the announcement shifts nothing, and clicks need no request", async ({
  page,
  context,
  startSite,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const site = await startSite();
  const text = `</script><img src=x onerror="window.ran=1"> & "Sons" $& {hours}`;
  await publishOn(site, {
    name: text,
    announcement: text,
    address: text,
    issuer: text,
    "bls-cpr-first-aid.individual": "105",
  });
  await visit(page, site.origin);
  await expect(page.getByRole("complementary", { name: "Announcement" })).toHaveText(text);
  await expect(page).toHaveTitle(new RegExp(RegExp.escape(text)));
  expect(
    JSON.parse(await page.locator("script[type='application/ld+json']").textContent()),
  ).toMatchObject({ name: text, address: text });
  await expectAccessible(page);

  await visit(page, `${site.origin}/category/cpr`);
  await prefetched(page, "/pricing");
  await page.waitForLoadState("networkidle");
  const shift = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((list) =>
          resolve(
            list
              .getEntries()
              // A bar moves things down. A half-parsed menu, painted on a busy machine, moves sideways.
              .filter(({ sources }) =>
                sources.some((each) => each.previousRect.y !== each.currentRect.y),
              )
              .reduce((sum, { value }) => sum + value, 0),
          ),
        ).observe({ type: "layout-shift", buffered: true });
        setTimeout(() => resolve(0), 300);
      }),
  );
  expect([shift < 0.01, await page.evaluate(() => window.ran)]).toEqual([true, undefined]);
  const course = page.locator("main a[href$='/cpr-first-aid']").first();
  await course.scrollIntoViewIfNeeded();
  await prefetched(page, await course.getAttribute("href"));
  await context.setOffline(true);
  await course.click();
  await expect(page).toHaveURL(/\/course\//);
  await expect(page.getByText("$105").first()).toBeVisible();
});

test("a stale page corrects itself in place, and its visitor is told that the total changed", async ({
  page,
}) => {
  await restartable(page, async (site, restart) => {
    const form = `${site.origin}/contact-register?type=individual&course=junior-lifeguard`;
    await visit(page, form);
    // As in a quiet data centre: its copy is old, and an owner has published somewhere else.
    await (
      await site.miniflare.getD1Database("DB")
    ).exec(`insert into editions values (1, 0, 'Boss', '{"junior-lifeguard.individual":14000}')`);
    const { default: cache } = await site.miniflare.getCaches();
    await cache.put(
      `${site.origin}/page-cache/edition`,
      new MiniflareResponse('{"id":0,"changes":{},"readAt":1}', {
        headers: { "Cache-Control": "max-age=600" },
      }),
    );
    await restart();

    const reply = await visit(page, form);
    expect(await reply.text()).toContain("$125");
    await page.evaluate(() => (window.isSameDocument = true));
    await expect(page.getByText("$140", { exact: true })).toBeVisible();
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
    await fillDetails(page, { "Certification date": "2047-06-01" });
    await submitButton(page).click();
    await expect(page.getByText("You saw $125, and it is now $140.")).toBeVisible();
    await signInWithKey(page, site, `/staff/leads/${(await allLeads(site))[0].reference}`);
    await expect(page.getByText("before a price changed. It is now $140.")).toBeVisible();
  });
});

test("with no copy and no database, every page serves, uncached, with no price that could be wrong", async ({
  startSite,
}) => {
  const site = await startSite();
  await (await site.miniflare.getD1Database("DB")).exec("alter table editions rename to away");
  const reply = await fetch(`${site.origin}/individual-pricing?view=prices`);
  expect([reply.status, reply.headers.get("Cache-Control"), await reply.text()]).toEqual([
    200,
    "no-store",
    expect.stringContaining("Contact us"),
  ]);
  const pages = await everyPage(site);
  expect(pathsShowing(pages, /Went Wrong|NaN|\$(?!100 or more|200\.)\d/)).toEqual([]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("an owner reviews, goes back, confirms a charge and publishes", async ({
    page,
    startSite,
  }) => {
    const site = await startSite();
    await signInWithKey(page, site, "/staff/prices");
    await page.getByText("Show the links").click();
    await cell(page, "BLS CPR, payment link").fill("buy.stripe.com/test_1");
    await button(page, "Review Changes").click();
    await button(page, "Keep Editing").click();
    await cell(page, "BLS CPR, Individual").fill("105");
    await button(page, "Review Changes").click();
    await page.getByLabel("The payment link for BLS CPR charges $105.").check();
    await button(page, "Publish").click();
    await expect(page.getByText("Every visitor sees it within a minute.")).toBeVisible();
    await expect(cell(page, "BLS CPR, Individual")).toHaveValue("105");
  });
});
