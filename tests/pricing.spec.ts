import { formatMoney } from "#domain/pricing/money.ts";
import { priceGroups } from "#domain/pricing/price-book.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import {
  expect,
  expectAccessible,
  heading,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

const rows = priceGroups(catalogue).flatMap((group) => group.rows);
const openPrograms = (page) =>
  page.locator("main details[open]").evaluateAll((items) => items.map(({ id }) => id));
const allPrograms = ["special-discounts", "lowest-price", "inflation-buster"];
const viewPricing = (page) => page.getByRole("button", { name: "View Pricing" }).click();

test("the chooser leads to the instructor chart with the ticked options", async ({ page }) => {
  await visit(page, "/get-pricing");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", /\/pricing$/);
  await page.getByRole("link", { name: "Employer/Instructor Pricing" }).click();
  await page.getByRole("link", { name: "Instructor", exact: true }).click();
  await page.getByLabel("Lowest Price Guarantee").check();
  await viewPricing(page);

  await expect(page).toHaveURL(
    "/instructor-pricing-chart?inflation=false&lowest=true&special=false",
  );
  await expect(page.getByRole("list", { name: "Your options" })).toHaveText(
    "Lowest Price Guarantee",
  );
  await expect(heading(page)).not.toBeInViewport();
  expect(await openPrograms(page)).toEqual(["lowest-price"]);
  await expect(page.getByRole("link", { name: "Order tickets" }).first()).toHaveAttribute(
    "href",
    "/contact-register?type=employer&route=tickets&lowest=true",
  );
  await page.getByRole("link", { name: "Back to Options" }).click();
  await expect(page).toHaveURL("/instructor-pricing");
});

test("with no option chosen, the instructor chart opens all three", async ({ page }) => {
  await visit(page, "/instructor-pricing-chart");
  await expect(page.getByText("All Options")).toBeVisible();
  expect(await openPrograms(page)).toEqual(allPrograms);
});

test("the onsite chart opens every program and marks the chosen ones", async ({ page }) => {
  await visit(page, "/onsite-group-pricing-chart?special&lowest=false");
  expect(await openPrograms(page)).toEqual(allPrograms);
  await expect(page.locator("summary", { hasText: "Selected" })).toHaveText([/^Special/]);
  await page.locator("#lowest-price summary").click();
  expect(await openPrograms(page)).toEqual(["special-discounts", "inflation-buster"]);
  await expect(page.getByRole("link", { name: "Schedule a Consultation" })).toHaveAttribute(
    "href",
    /route=onsite&special=true$/,
  );
});

for (const [path, route] of [
  ["/instructor-pricing-chart", "tickets"],
  ["/onsite-group-pricing-chart", "onsite"],
]) {
  test(`${path} prints the price book, whatever the options`, async ({ page }) => {
    await visit(page, `${path}?lowest=true`);
    expect(await page.locator("tbody td").allTextContents()).toEqual(
      rows.flatMap((row) => row[route]?.map(formatMoney) ?? "Contact us"),
    );
  });
}

withAndWithoutScripts(({ javaScriptEnabled, open }) => {
  test("View Pricing reveals the individual prices and the ticked option", async ({ page }) => {
    await open(page, "/individual-pricing");
    await expect(page.getByRole("table")).toHaveCount(0);
    await page.getByLabel("Special Discounts").check();
    await viewPricing(page);
    await expect(page.getByRole("table").first()).toBeInViewport();
    await expect(page.locator("tbody strong")).toHaveText(
      rows.map(({ individual }) => formatMoney(individual)),
    );
    await expect(page.locator("main details[open]")).toHaveId("special-discounts");
    if (javaScriptEnabled) await expectAccessible(page);
  });

  test("the onsite options lead to their chart", async ({ page }) => {
    await open(page, "/onsite-group-pricing");
    await page.getByLabel("Inflation Buster").check();
    await viewPricing(page);
    await expect(page.locator("summary", { hasText: "Selected" })).toHaveText([/^Inflation/]);
  });
});

test("on a phone, prices come before the programs unless one was asked about", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const firstHeading = page.locator("#prices h2").first();
  await visit(page, "/onsite-group-pricing-chart");
  await expect(firstHeading).toHaveText(priceGroups(catalogue)[0].title);
  await expect(page.getByRole("table").first()).toBeInViewport();
  await visit(page, "/onsite-group-pricing-chart?lowest=true");
  await expect(firstHeading).toHaveText("Ways to pay less");
});

test("on a phone, the shortcuts jump to each table", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "/onsite-group-pricing-chart");
  const shortcuts = page.getByRole("navigation", { name: "Price tables" }).getByRole("link");
  for (const [index, { title }] of priceGroups(catalogue).entries()) {
    await shortcuts.nth(index).click();
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect(page.getByRole("heading", { name: title })).toBeInViewport();
  }
});
