import { priceRows } from "#content/prices.ts";
import { expect, test, visit } from "./support/test.ts";

/** Runs in the page: whether the focused element is on screen, with nothing over its middle. */
function focusIsVisible() {
  const [{ x, y, width, height }] = document.activeElement.getClientRects();
  const atMiddle = document.elementFromPoint(x + width / 2, y + Math.min(height, 30) / 2);
  return document.activeElement.contains(atMiddle) || document.activeElement.outerHTML;
}

for (const [name, path, viewport] of [
  ["a quote at 400% zoom", "/quote?bls-cpr=24&first-aid=3", { width: 320, height: 256 }],
  [
    "a quote on a phone",
    "/quote?bls-cpr=24&first-aid=3&junior-lifeguard=4&lifeguard-recert=9",
    { width: 390, height: 664 },
  ],
  ["an open phone menu", "/faq", { width: 390, height: 664 }],
]) {
  test(`tabbing through ${name} never hides the focus`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await visit(page, path);
    if (path === "/faq") await page.getByText("Menu").click();
    for (let press = 0; press < 22; press++) {
      await page.keyboard.press("Tab");
      expect(await page.evaluate(focusIsVisible)).toBe(true);
    }
  });
}

test("on a short laptop screen the estimate's last buttons are reached long before the list ends", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await visit(page, `/quote?${priceRows.map(({ id }) => `${id}=3`).join("&")}`);
  await page.mouse.wheel(0, 1000);
  await expect(page.getByRole("button", { name: "Print" })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Request tickets" })).toBeInViewport();
});

test("the header's phone number is whole and readable in light forced colors, with large text", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "/about");
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  const ink = () =>
    page
      .locator("header canvas")
      .first()
      .evaluate((canvas) => {
        const { data, width } = canvas
          .getContext("2d")
          .getImageData(0, 0, canvas.width, canvas.height);
        const inked = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(
          (pixel) => data[pixel * 4 + 3] > 200,
        );
        const { left, width: shownWidth } = canvas.getBoundingClientRect();
        const end = left + (Math.max(...inked.map((pixel) => pixel % width)) * shownWidth) / width;
        return {
          isDark: data[inked[0] * 4 + 1] < 128,
          isWhole: end <= Math.min(canvas.parentElement.getBoundingClientRect().right, innerWidth),
          shownWidth,
        };
      });
  await expect.poll(ink).toEqual({ isDark: true, isWhole: true, shownWidth: 300 });
});

test("Back finds an offer open, and a chart's options ticked", async ({ page }) => {
  await visit(page, "/freesafetyinstructor");
  await page.locator("#lifeguard-instructor summary").click();
  await page
    .locator("#lifeguard-instructor")
    .getByRole("link", { name: "Request your place" })
    .click();
  await expect(page).toHaveURL(/contact-register/);
  await page.goBack();
  await expect(page.locator("main details[open]")).toHaveId("lifeguard-instructor");
  await expect(
    page.locator("#lifeguard-instructor").getByRole("link", { name: "Request your place" }),
  ).toBeInViewport();

  await visit(page, "/onsite-group-pricing");
  await page.getByLabel("Inflation Buster").check();
  await page.getByRole("button", { name: "View Pricing" }).click();
  await expect(page).toHaveURL(/chart/);
  await page.goBack();
  await expect(page.getByLabel("Inflation Buster")).toBeChecked();
});
