import { expect, heading, test, visit } from "./support/test.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true }).first();

/** Counts the documents that the page loads from now on. */
function documentsLoadedBy(page) {
  const loaded = [];
  page.on("request", (request) => request.isNavigationRequest() && loaded.push(request.url()));
  return loaded;
}

test("a link opens without a reload, and Back finds its place", async ({ page }) => {
  await visit(page, "/");
  const loaded = documentsLoadedBy(page);
  const course = link(page, "Waterfront Lifeguard");
  await course.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(500);

  await course.click();
  await expect(heading(page)).toHaveText("Waterfront Lifeguard");
  await expect(page.getByRole("heading", { name: "Course Details" })).toBeVisible();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  expect(loaded).toEqual([]);
});

test("the first page's own route shows another course, and then the first again", async ({
  page,
}) => {
  await visit(page, "/course/lifeguard/lifeguard-waterfront");
  await link(page, "Certified Pool Operator").click();
  await expect(heading(page)).toHaveText("Certified Pool Operator");
  await page.goBack();
  await expect(heading(page)).toHaveText("Waterfront Lifeguard");
});

test("a jump within the first page keeps what was opened", async ({ page }) => {
  await visit(page, "/course/lifeguard/lifeguard-waterfront");
  await page.getByText("Course Objectives").click();
  await link(page, "Skip to content").press("Enter");
  await expect(page).toHaveURL(/#main$/);
  await expect(page.getByText("Judge weather")).toBeVisible();
});

test("a modifier key opens a new tab, and a link to this page adds nothing to the history", async ({
  page,
  context,
}) => {
  await visit(page, "/about");
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    link(page, "FAQ").click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await expect(tab).toHaveURL("/faq");

  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await link(page, "About Us").click();
  await expect(heading(page)).toBeFocused();
  await expect(page).toHaveURL("/about");
  expect(await entries()).toBe(before);
});

test("a heading with an accent fetches the whole typeface", async ({ page }) => {
  await visit(page, "/about");
  const fetched = page.waitForResponse(/latin-700/);
  await heading(page).evaluate((element) => element.append("é"));
  expect((await fetched).ok()).toBe(true);
});

test("a link to a staff page or a file is left to the browser", async ({
  page,
  expectedErrors,
}) => {
  // None of them has a part.
  expectedErrors.push(/status of 404/);
  for (const [path, type] of [
    ["/staff/sign-in", "text/html"],
    ["/robots.txt", "text/plain"],
    ["/share.png", "image/png"],
  ]) {
    await visit(page, "/about");
    // As an owner's announcement can.
    const loaded = documentsLoadedBy(page);
    await link(page, "FAQ").evaluate((anchor, href) => (anchor.href = href), path);
    await link(page, "FAQ").click();
    await expect.poll(() => loaded).toEqual([expect.stringContaining(path)]);
    await page.waitForURL(path);
    expect(await page.evaluate(() => document.contentType)).toBe(type);
  }
});

test("on a slow phone, choosing an option still leads to the prices", async ({ page, context }) => {
  await visit(page, "/instructor-pricing");
  await page.getByRole("checkbox", { name: /Lowest/ }).check();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 12 });
  await page.getByRole("button", { name: "View Pricing" }).click();
  await expect(page.locator("#prices")).toBeFocused();
});
