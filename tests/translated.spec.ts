import { keyHeader } from "#scripts/lib/site-client.ts";
import { expectSaved } from "./support/desk.ts";
import { fillDetails, submitButton } from "./support/form.ts";
import { expect, hydrated, test, translate, visit } from "./support/test.ts";

test.describe.configure({ mode: "parallel" });

const click = (role, name) => (page) => page.getByRole(role, { name }).first().click();
const fill = (name, text) => (page) =>
  page.locator(`:is(input, textarea)[name='${name}']`).fill(text);
const tick = (value) => (page) => page.locator(`[value=${value}]`).check();
const choose = (selector, value) => (page) => page.locator(selector).selectOption(value);

const visits = {
  "/": [
    click("link", "View All Courses"),
    click("link", "Waterfront Lifeguard"),
    click("link", "How to renew"),
    click("link", "Get Pricing"),
  ],
  "/category/cpr": [click("link", "View Course Details"), click("link", "Certified Pool Operator")],
  "/course-selection": [
    ...[
      "Be a lifeguard",
      "18 or older",
      "A youth camp",
      "A new certification",
      "A lake or beach",
      /^Change.*card/,
      "Renewing one",
    ].map((name) => click("link", name)),
    (page) => page.goBack(),
  ],
  "/quote?bls-cpr=24": [
    fill("bls-cpr", "49"),
    click("button", "Make it 50"),
    fill("bls-cpr", "x"),
    fill("bls-cpr", ""),
    click("button", "One more"),
    choose("#instructor", "lifeguard-instructor"),
  ],
  "/individual-pricing": [
    click("checkbox", /Special/),
    click("button", "View Pricing"),
    click("checkbox", /Lowest/),
    click("button", "View Pricing"),
  ],
  "/instructor-pricing": [click("checkbox", /Lowest/), click("button", "View Pricing")],
  "/onsite-group-pricing": [click("checkbox", /Inflation/), click("button", "View Pricing")],
  "/freesafetyinstructor": [
    (page) => page.locator("main summary").first().click(),
    click("link", "Request your place"),
  ],
  "/contact-register?type=employer&route=onsite&bls-cpr=6&first-aid=2": [
    fill("quoteLines.bls-cpr", "30"),
    tick("staff_instructor"),
    click("button", /^Remove First/),
    click("button", /^Undo/),
    fill("quoteLines.bls-cpr", "x"),
    click("button", "Submit"),
    fill("quoteLines.bls-cpr", "3"),
    click("button", "Submit"),
    tick("individual"),
    tick("contact"),
  ],
  "/contact-register": [
    choose("#courseInterest", "lifeguard"),
    choose("#exactCourse", "junior-lifeguard"),
    choose("#courseInterest", "cpr_first_aid"),
    tick("employer"),
  ],
};

for (const [path, steps] of Object.entries(visits)) {
  test(`${path} reads the same translated, after each step`, async ({
    page,
    context,
    expectedErrors,
  }) => {
    // The form is translated before its code arrives, so React draws it afresh and says so.
    if (path === "/freesafetyinstructor") expectedErrors.push(/React error #418/);
    const plain = await context.newPage();
    for (const each of [page, plain]) await visit(each, path);
    await translate(page);
    const words = (each) => each.locator("main").textContent();
    for (const step of steps) {
      for (const each of [plain, page]) await step(each);
      await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({
        timeout: 10_000,
      });
    }
    await expect(page.locator("main font").first()).toBeAttached();
  });
}

test("a lead is sent, scheduled and followed up on translated pages", async ({ page, site }) => {
  await visit(page, "/contact-register?type=contact");
  await translate(page);
  const email = await fillDetails(page, { "Cell phone": "555-010-0199" });
  await submitButton(page).click();
  await expect(page).toHaveURL(/schedule/);
  await hydrated(page);
  await page.locator("[name=slot-0]").first().check();
  await page.getByRole("button", { name: "Request This Time" }).click();
  await expect(page.getByText("You asked us to call 555-010-0199")).toBeVisible();

  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, `/staff/leads?q=${email}`);
  await translate(page);
  await page.getByRole("link", { name: email }).click();
  for (const status of ["contacted", "new"]) {
    await page.getByRole("button", { name: status }).click();
    await expect(page.getByText(`Marked as ${status}.`)).toBeVisible();
    await expectSaved(page);
  }
  await page.getByRole("link", { name: "Webhook", exact: true }).click();
  await page.getByLabel("Webhook URL").fill("");
  await page.getByRole("button", { name: "Update Webhook URL" }).click();
  await expect(page.getByRole("alert")).toHaveText("Please enter a webhook URL");
});

test("the socket debugger works translated", async ({ page }) => {
  await visit(page, "/websocket-debug");
  await translate(page);
  for (const [name, status] of [
    ["Connect", "open"],
    ["Disconnect", "closed"],
  ]) {
    await page.getByRole("button", { name, exact: true }).click();
    await expect(page.getByRole("status")).toHaveText(status);
  }
});
