import { field, fillDetails, leadsOf, submitButton } from "./support/form.ts";
import { expect, expectAccessible, holdScripts, hydrated, test } from "./support/test.ts";

test.use({ timezoneId: "UTC" });

async function reachScheduleStep(page, others) {
  await page.goto("/contact-register?type=contact");
  const email = await fillDetails(page, others);
  await submitButton(page).click();
  // The address loses its #sent as the times regroup, which moves all that is below them.
  await expect(page).toHaveURL(/schedule\?[^#]+$/);
  return email;
}

async function pickSlot(page, dayNumber) {
  await page.locator("[name=day]").nth(dayNumber).check();
  const radio = page
    .getByRole("group", { name: /^Times on/ })
    .getByRole("radio")
    .first();
  await radio.check();
  return { at: await radio.inputValue(), label: await radio.locator("..").textContent() };
}

const clock = (at, timeZone) =>
  new Date(at).toLocaleTimeString("en-US", { timeZone, timeStyle: "short" }).replace(/\s/, " ");

test.describe("in a half-hour time zone", () => {
  test.use({ timezoneId: "Asia/Kolkata" });

  test("slots are in the visitor's time, a phone is asked for, and the time can be changed", async ({
    page,
    receiver,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    const email = await reachScheduleStep(page);
    await page.reload();
    await hydrated(page);
    await expect(page.getByText(/Times are in your time zone, Asia/)).toBeVisible();
    await expectAccessible(page);

    const first = await pickSlot(page, 2);
    expect(first.label).toContain(clock(first.at, "Asia/Kolkata"));
    await page.getByRole("button", { name: "Request This Time" }).click();
    await page.getByRole("link", { name: "Enter a phone number that we can call" }).click();
    await page.keyboard.type("+91 98765 43210");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status").filter({ hasText: "Call requested" })).toContainText(
      clock(first.at, "Asia/Kolkata"),
    );
    expect((await receiver.next(email, "lead.call_requested")).callRequest).toMatchObject({
      at: first.at,
      phone: "+91 98765 43210",
    });
    await expectAccessible(page);

    await page.getByText("Change the time or the number").click();
    const second = await pickSlot(page, 4);
    await page.getByRole("button", { name: "Request This Time" }).click();
    await expect
      .poll(() => receiver.verified("lead.call_requested", email).at(-1).callRequest.at)
      .toBe(second.at);
  });

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test("slots are Eastern, and say so", async ({ page, receiver }) => {
      const email = await reachScheduleStep(page, { "Cell phone": "555-010-0199" });
      await expect(page.getByText("Times are in Eastern Time.")).toBeVisible();
      await expect(field(page, "Phone number to call")).toHaveValue("555-010-0199");
      const { at, label } = await pickSlot(page, 1);
      expect(label).toContain(clock(at, "America/New_York"));
      await page.getByRole("button", { name: "Request This Time" }).click();
      await expect(page.getByRole("heading", { name: "Call requested" })).toBeVisible();
      expect((await receiver.next(email, "lead.call_requested")).callRequest.at).toBe(at);
    });
  });
});

test("without the receipt cookie the step shows nobody's details", async ({ page, context }) => {
  await reachScheduleStep(page, { "Cell phone": "555-010-0199" });
  const own = await page.request.get(page.url());
  expect([own.headers()["cache-control"], await own.text()]).toEqual([
    "no-store",
    expect.stringContaining("555-010-0199"),
  ]);
  await context.clearCookies();
  expect(await (await page.request.get(page.url())).text()).not.toMatch(/555-010-0199|Rivera/);
});

test("'Back to Form' leaves nothing for the next person at the computer", async ({ page }) => {
  await reachScheduleStep(page, { "Cell phone": "555-010-0199" });
  await page.getByRole("button", { name: "Back to Form" }).click();
  await expect(field(page, "First name")).toHaveValue("");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Schedule Your Appointment" })).toBeVisible();
  expect(await page.content()).not.toMatch(/555-010-0199|Rivera/);
});

test("two tabs each request a call for their own lead, though the network drops once", async ({
  page,
  context,
  receiver,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const email = await reachScheduleStep(page, { "Cell phone": "555-010-0199" });
  await hydrated(page);
  await reachScheduleStep(await context.newPage());
  const { at } = await pickSlot(page, 1);
  await context.setOffline(true);
  await page.getByRole("button", { name: "Request This Time" }).click();
  await expect(page.getByRole("heading", { name: "Your time was not saved" })).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("button", { name: "Request This Time" }).click();
  expect((await receiver.next(email, "lead.call_requested")).callRequest.at).toBe(at);
});

test("the same answers from another browser show nothing of the first, and can ask for a call of their own", async ({
  page,
  browser,
  site,
}) => {
  const Email = await reachScheduleStep(page);
  await hydrated(page);
  await pickSlot(page, 1);
  await field(page, "Phone number to call").fill("555-010-0111");
  await page.getByRole("button", { name: "Request This Time" }).click();
  await expect(page.getByRole("heading", { name: "Call requested" })).toBeVisible();

  const other = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await reachScheduleStep(other, { Email });
  await expect(other.getByText("Please schedule your appointment now.")).toBeVisible();
  expect(await other.content()).not.toContain("555-010-0111");
  await pickSlot(other, 2);
  await field(other, "Phone number to call").fill("555-010-0222");
  await other.getByRole("button", { name: "Request This Time" }).click();
  await expect(other.getByText("You asked us to call 555-010-0222")).toBeVisible();

  const [separate, first] = await leadsOf(site, Email);
  expect([first.callRequest.phone, separate.repeatOf]).toEqual(["555-010-0111", first.reference]);
  await expect(other.getByText(separate.reference)).toBeVisible();
  await other.context().close();
});

test("offline, 'Back to Form' speaks of the connection and not of the saved time", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await reachScheduleStep(page, { "Cell phone": "555-010-0199" });
  await hydrated(page);
  await pickSlot(page, 1);
  await page.getByRole("button", { name: "Request This Time" }).click();
  await expect(page.getByRole("heading", { name: "Call requested" })).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("button", { name: "Back to Form" }).click();
  await expect(page.getByRole("alert")).toHaveText(
    /^We could not open the form.*Check your connection/,
  );
  await expect(page.getByRole("heading", { name: "Call requested" })).toBeVisible();
});

test("a browser that does not know its time zone is shown Eastern Time", async ({ page }) => {
  await page.addInitScript(() => {
    const { resolvedOptions } = Intl.DateTimeFormat.prototype;
    Intl.DateTimeFormat.prototype.resolvedOptions = function () {
      const options = resolvedOptions.call(this);
      return options.timeZone === "UTC" ? { ...options, timeZone: "Etc/Unknown" } : options;
    };
  });
  await reachScheduleStep(page);
  await hydrated(page);
  await expect(page.getByText("Times are in Eastern Time.")).toBeVisible();
});

test("a day picked before the scripts arrive stays picked", async ({ page }) => {
  await reachScheduleStep(page);
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  await page.locator("[name=day]").nth(3).check();
  const times = page.getByRole("group", { name: /^Times on/ }).locator("legend");
  const picked = await times.textContent();
  release();
  await expect(page.getByText(/Times are in your time zone/)).toBeVisible();
  await expect(times).toHaveText(picked);
});

test("a time picked before the scripts arrive stays picked", async ({ page }) => {
  await reachScheduleStep(page);
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  const { at } = await pickSlot(page, 3);
  release();
  await expect(page.getByText(/Times are in your time zone/)).toBeVisible();
  await expect(page.locator(`[value='${at}']`)).toBeChecked();
  await expect(page.locator(`[value='${at}']`)).toBeVisible();
});
