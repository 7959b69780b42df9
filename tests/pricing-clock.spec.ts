import { openingHours } from "#content/business.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

test.use({ settings: { CONTACT_PHONE: "555-010-0199" }, timezoneId: "Asia/Kolkata" });

/** Opens a page on a clock that moves only when told to. */
async function visitAt(page, path, instant = Date.parse("2027-06-01T16:00Z")) {
  await page.clock.install({ time: instant - 3_600_000 });
  await page.clock.pauseAt(instant);
  await visit(page, path);
  await reachBadge(page);
}

const badge = (page) => page.getByText(/^(Open Now!?|Closed)$/).first();

async function reachBadge(page) {
  await page.locator("open-badge").first().scrollIntoViewIfNeeded();
  await expect(badge(page)).toBeVisible();
}

for (const [date, offset] of [
  ["2027-03-13", "-05:00"],
  ["2027-03-14", "-04:00"],
  ["2027-11-06", "-04:00"],
  ["2027-11-07", "-05:00"],
]) {
  test(`on ${date} the badge follows New York's hours`, async ({ page }) => {
    const justBefore = (hour) => Date.parse(`${date}T00:00${offset}`) + hour * 3_600_000 - 30_000;
    await visitAt(page, "/individual-pricing", justBefore(openingHours.opens));
    await expect(badge(page)).toHaveText("Closed");
    await page.clock.runFor(60_000);
    await expect(badge(page)).toHaveText("Open Now!");
    await page.clock.pauseAt(justBefore(openingHours.closes));
    await expect(badge(page)).toHaveText("Open Now!");
    await page.clock.runFor(60_000);
    await expect(badge(page)).toHaveText("Closed");
  });
}

test("the server's page says neither open nor closed", async ({ request }) => {
  const response = await request.get("/individual-pricing");
  expect(await response.text()).not.toMatch(/>(Open Now|Closed<)/);
});

test("the individual pop-up waits for 30 seconds without activity", async ({ page }) => {
  await visitAt(page, "/individual-pricing");
  for (const act of [
    () => page.mouse.move(9, 9),
    () => page.keyboard.press("Shift"),
    () => page.dispatchEvent("main", "touchstart"),
    () => page.dispatchEvent("main", "scroll"),
  ]) {
    await page.clock.runFor(29_000);
    await act();
  }
  await page.clock.runFor(29_000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.clock.runFor(1000);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.mouse.move(20, 20);
  await page.clock.runFor(60_000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("each chart's pop-up shows once a session, after 30 seconds, and gives the focus back", async ({
  page,
}) => {
  await visitAt(page, "/individual-pricing");
  for (const path of ["/instructor-pricing-chart", "/onsite-group-pricing-chart"]) {
    await visit(page, path);
    await reachBadge(page);
    const back = page.getByRole("link", { name: "Back to Options" });
    await back.focus();
    await page.clock.runFor(29_000);
    await page.keyboard.press("Shift");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.clock.runFor(1000);
    await expect(page.getByRole("dialog").getByRole("link", { name: /^Call/ })).toHaveAttribute(
      "href",
      "tel:5550100199",
    );
    await page.keyboard.press("Escape");
    await expect(back).toBeFocused();

    await visit(page, path);
    await reachBadge(page);
    await page.clock.runFor(60_000);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("a pop-up that falls due waits for a pause in typing", async ({ page }) => {
  await visitAt(page, "/onsite-group-pricing-chart");
  await page.clock.runFor(28_000);
  for (const letter of "water") {
    await page.keyboard.press(letter);
    await page.clock.runFor(1000);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await page.clock.runFor(6000);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a pop-up waits while the keyboard is outside the page, as in the find bar", async ({
  page,
}) => {
  await visitAt(page, "/individual-pricing");
  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }) && null);
  await page.clock.runFor(60_000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.evaluate(() => delete document.hasFocus);
  await page.clock.runFor(3000);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("with session storage blocked, the pop-up still shows, once", async ({
  page,
  expectedErrors,
}) => {
  // The router's inline scroll restoration logs the refusal.
  expectedErrors.push(/SecurityError: Blocked/);
  await page.addInitScript(() => {
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await visitAt(page, "/onsite-group-pricing-chart");
  await page.clock.runFor(30_000);
  await expect(page.getByRole("dialog", { name: "Limited Availability" })).toBeVisible();
  await page.clock.resume();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Back to Options" }).click();
  await page.getByRole("button", { name: "View Pricing" }).click();
  await reachBadge(page);
  await page.clock.runFor(60_000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
