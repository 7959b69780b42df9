import { partsPath } from "#domain/site/parts.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { field, fillDetails, leadsOf, submitButton } from "./support/form.ts";
import {
  expect,
  heading,
  hydrated,
  prefetched,
  test,
  turnOnSaveData,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

async function breakDatabase(site) {
  const database = await site.miniflare.getD1Database("DB");
  const tables = ["leads", "outbox", "destinations"];
  for (const table of tables) await database.exec(`alter table ${table} rename to away_${table}`);
  return async () => {
    for (const table of tables) await database.exec(`alter table away_${table} rename to ${table}`);
  };
}

test("with D1 down every public page serves, and health is 503", async ({ startSite, request }) => {
  const site = await startSite();
  await breakDatabase(site);
  for (const { path } of publicPages)
    expect((await request.get(site.origin + path)).status(), path).toBe(200);
  expect((await request.get(`${site.origin}/api/health`)).status()).toBe(503);
});

test("a page that fails offers the phone and the form", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 405/);
  await visit(page, "/about");
  await page.evaluate(() =>
    document.body
      .appendChild(Object.assign(document.createElement("form"), { method: "post" }))
      .submit(),
  );
  await expect(page.getByRole("main").getByRole("link")).toHaveText([
    "Contact Us/Register",
    /^Call /,
  ]);
});

withAndWithoutScripts(({ open }) => {
  test("with D1 down the form says so and keeps the answers for a retry", async ({
    startSite,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 503/);
    const site = await startSite();
    const mend = await breakDatabase(site);
    await open(page, `${site.origin}/contact-register?type=contact`);
    const email = await fillDetails(page);
    await submitButton(page).click();
    await expect(page.getByRole("heading", { name: "Form submission failed" })).toBeVisible();
    await expect(field(page, "Email")).toHaveValue(email);

    await mend();
    await page.getByRole("button", { name: "Try Again" }).click();
    await expect(page).toHaveURL(/schedule/);
    expect(await leadsOf(site, email)).toHaveLength(1);
  });
});

/** As after a deploy: the open document's scripts are gone, and the parts are of another build. */
async function deployUnder(page) {
  const loads = [];
  await page.route("**/*", async (route) => {
    const url = route.request().url();
    if (route.request().isNavigationRequest()) loads.push(new URL(url).pathname);
    if (loads.length > 0) return route.continue();
    if (url.includes("/assets/")) return route.fulfill({ status: 404 });
    if (!url.includes(partsPath)) return route.continue();
    const part = await (await route.fetch()).text();
    return route.fulfill({ body: part.replace(/(?<=name="build" content=")/, "next-") });
  });
  return loads;
}

test("a form that was fetched ahead of a deploy gets its new code", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await visit(page, "/about");
  await prefetched(page, "/contact-register");
  const loads = await deployUnder(page);
  await page.getByRole("link", { name: "Contact Us/Register" }).click();
  await expect.poll(() => loads).toEqual(["/contact-register"]);
  await hydrated(page);
  await expect(heading(page)).toHaveText("Contact & Register");
});

test.describe("a tab left open across a deploy", () => {
  test.beforeEach(async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    // With Save-Data nothing is fetched ahead, so the next page is sure to be of the new build.
    await turnOnSaveData(page);
    await visit(page, "/contact-register?type=contact");
  });

  test("follows its next click, and keeps its draft", async ({ page }) => {
    const email = await fillDetails(page);
    const loads = await deployUnder(page);
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "FAQ" }).click();
    await expect(page).toHaveURL("/faq");
    expect(loads).toEqual(["/faq"]);
    await page.getByRole("link", { name: "Contact Us/Register" }).click();
    await expect(field(page, "Email")).toHaveValue(email);
  });

  test("sends its form, and reaches the schedule step", async ({ page, site }) => {
    const email = await fillDetails(page);
    await deployUnder(page);
    await submitButton(page).click();
    await expect(page.getByText("Your reference is")).toBeVisible();
    expect(await leadsOf(site, email)).toHaveLength(1);
  });
});
