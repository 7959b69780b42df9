import { hour, minute } from "#domain/time/durations.ts";
import { browserOptions } from "#scripts/lib/browser.ts";
import { button } from "./support/desk.ts";
import {
  chooseType,
  company,
  control,
  field,
  fillDetails,
  leadsOf,
  submitButton,
} from "./support/form.ts";
import { goBy, menuLink } from "./support/moving.ts";
import { expect, heading, hydrated, phone, test, visit } from "./support/test.ts";

const junior = "/course/lifeguard/junior-lifeguard";
const date = { "Certification date": "2047-06-01" };
const answers = { ...date, "Participant's name": "Ana", "Message or notes": "Mornings, please" };
const message = (page) => field(page, "Message or notes");
const link = (page, name) => page.getByRole("link", { name }).first();

async function openForm(opener) {
  await opener.click();
  await expect(message(opener.page())).toBeAttached();
  await hydrated(opener.page());
}

async function register(page, course = junior) {
  await visit(page, course);
  await openForm(link(page, "Register Now"));
}

async function comeBackByLink(page) {
  await menuLink(page, "Home").click();
  await expect(page).toHaveURL("/");
  await openForm(menuLink(page, "Contact & Register"));
}

async function expectAnswers(page, expected) {
  for (const [label, value] of Object.entries(expected))
    await expect(field(page, label)).toHaveValue(value);
}

async function expectEmptyForm(page) {
  await expect(submitButton(page)).toBeVisible();
  await hydrated(page);
  await expectAnswers(page, { Email: "", "Message or notes": "" });
}

async function send(page, sender = submitButton(page)) {
  await sender.click();
  await expect(heading(page)).toHaveText("Schedule Your Appointment");
  await hydrated(page);
}

async function sendLead(page) {
  await register(page);
  const email = await fillDetails(page, answers);
  await send(page);
  return email;
}

const tabStorage = (page) => page.evaluate(() => JSON.stringify(sessionStorage));

test("every answer outlasts a reload with no signal", async ({ playwright, baseURL }) => {
  // The whole browser, for its error page.
  await using browser = await playwright.chromium.launch(browserOptions());
  const page = await browser.newPage({ baseURL });
  await visit(page, "/quote?bls-cpr=6");
  await openForm(link(page, "Request onsite training"));
  const typed = { ...company, "Message or notes": "Mornings, please" };
  const Email = await fillDetails(page, typed);
  await control(page, "quoteLines.bls-cpr").fill("9");
  await page.context().setOffline(true);
  await expect(page.reload()).rejects.toThrow(/ERR_INTERNET_DISCONNECTED/);
  await expect(page.getByText("ERR_INTERNET_DISCONNECTED")).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expectAnswers(page, { ...typed, Email });
  await expect(control(page, "quoteLines.bls-cpr")).toHaveValue("9");
});

test("a link changes only what it carries", async ({ page }) => {
  await visit(page, "/quote?bls-cpr=6");
  await openForm(link(page, "Request onsite training"));
  const typed = { ...company, "Message or notes": "Mornings, please" };
  const Email = await fillDetails(page, typed);
  await page.goBack();
  await page.locator("#people-bls-cpr").fill("8");
  await expect(page).toHaveURL(/bls-cpr=8/);
  await openForm(link(page, "Request onsite training"));
  await expectAnswers(page, { ...typed, Email });
  await expect(control(page, "quoteLines.bls-cpr")).toHaveValue("8");

  await control(page, "quoteLines.bls-cpr").fill("9");
  await comeBackByLink(page);
  await expectAnswers(page, { ...typed, Email });
  await expect(control(page, "quoteLines.bls-cpr")).toHaveValue("9");
});

test.describe("after a send whose reply was lost", () => {
  const goHomeAndBack = async (page) => {
    await menuLink(page, "Home").click();
    await expect(page).toHaveURL("/");
    await page.goBack();
    await expect(message(page)).toHaveValue(/Mornings/);
  };
  for (const [what, comeBack, changes, leads] of [
    ["a link and the same names", comeBackByLink, { City: "Dallas" }, ["Pat Ana"]],
    ["Back and a mended name", goHomeAndBack, { "First name": "Patty" }, ["Patty Ana"]],
    ["a link and another name", comeBackByLink, { "First name": "Sam" }, ["Sam Ana", "Pat Ana"]],
    [
      "a link and another child",
      comeBackByLink,
      { "Participant's name": "Ben" },
      ["Pat Ben", "Pat Ana"],
    ],
  ])
    test(`${what} make ${leads.length > 1 ? "a second" : "one"} lead`, async ({
      page,
      site,
      expectedErrors,
    }) => {
      expectedErrors.push(/ERR_FAILED/);
      await register(page);
      const email = await fillDetails(page, answers);
      await page.route("**/api/contact", (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      await submitButton(page).click();
      await expect(page.getByRole("heading", { name: "Form submission failed" })).toBeVisible();
      await comeBack(page);
      for (const [label, value] of Object.entries(changes)) await field(page, label).fill(value);
      await send(page);
      const stored = await leadsOf(site, email);
      expect(stored.map((lead) => `${lead.firstName} ${lead.participantName}`)).toEqual(leads);
    });
});

test("Clear the form asks first, and leaves nothing for a reload or a link", async ({ page }) => {
  await register(page);
  const Email = await fillDetails(page, answers);
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "Clear the form").click();
  await expectAnswers(page, { Email });
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear the form").click();
  await expectEmptyForm(page);
  await expect(page.getByRole("radio").first()).toBeFocused();
  expect(await tabStorage(page)).not.toContain(Email);
  await page.reload();
  await expectEmptyForm(page);
  await expect(control(page, "courseInterest")).toHaveValue("");
  await comeBackByLink(page);
  await expectEmptyForm(page);
});

test("a stored lead is confirmed though its receipt cannot be fetched, and the receipt opens later", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|status of 404/);
  await register(page);
  const email = await fillDetails(page, answers);
  await page.route(/\/schedule/, (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), submitButton(page).click()]);
  const [{ reference }] = await leadsOf(site, email);
  await expect(page.getByText("Your reference is")).toContainText(reference);
  expect(await tabStorage(page)).not.toContain(email);
  await page.unrouteAll();
  await send(page, link(page, "Schedule Your Appointment"));
  await expect(page.getByText(email)).toBeVisible();
});

test("Back from the receipt gives an empty form, at each of its entries", async ({ page }) => {
  await visit(page, "/contact-register?type=contact");
  await fillDetails(page, { "Message or notes": "Mornings, please" });
  await comeBackByLink(page);
  await send(page);
  await page.goBack();
  await expectEmptyForm(page);
  await page.goForward();
  await expect(heading(page)).toHaveText("Schedule Your Appointment");
  await goBy(page, -3);
  await expect(page).toHaveURL(/type=contact/);
  await expectEmptyForm(page);
});

test("so does a page that comes out of the back-forward cache", async ({ playwright, baseURL }) => {
  await using browser = await playwright.chromium.launch({
    ...browserOptions(),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  const page = await browser.newPage({ baseURL });
  await page.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => persisted && (sessionStorage.restored = "yes")),
  );
  await sendLead(page);
  await goBy(page, -1);
  await expectEmptyForm(page);
  expect(await page.evaluate(() => sessionStorage.restored)).toBe("yes");
});

test.describe("a correction", () => {
  const edit = "Evenings after all";
  async function startCorrecting(page) {
    await openForm(link(page, "Correct your answers"));
    await message(page).fill(edit);
  }

  test("outlasts a reload, is apart from the next lead's form, and ends when it is saved", async ({
    page,
    site,
  }) => {
    const email = await sendLead(page);
    await startCorrecting(page);
    await page.reload();
    await hydrated(page);
    await expect(message(page)).toHaveValue(edit);
    await menuLink(page, "Contact & Register").click();
    await expectEmptyForm(page);
    await page.goBack();
    await hydrated(page);
    await expect(message(page)).toHaveValue(edit);
    await send(page, button(page, "Save Correction"));
    expect(await tabStorage(page)).not.toContain(edit);

    await page.reload();
    await expect(page.getByText("Your correction is saved.")).toBeVisible();
    await page.goBack();
    await expect(button(page, "Save Correction")).toBeVisible();
    await expect(message(page)).toHaveValue(edit);
    expect(await leadsOf(site, email)).toMatchObject([{ message: edit, revision: 2 }]);
  });

  test("ends with Back to Form, and Back does not bring it again", async ({ page }) => {
    const email = await sendLead(page);
    const receipt = page.url().split("#")[0];
    await startCorrecting(page);
    await visit(page, receipt);
    await button(page, "Back to Form").click();
    await expectEmptyForm(page);
    await goBy(page, -2);
    await expect(heading(page)).toHaveText("This Page Has Expired");
    expect(await tabStorage(page)).not.toMatch(new RegExp(`${edit}|${email}`));
  });

  test("ends two hours after the lead was sent", async ({ page }) => {
    await sendLead(page);
    await page.clock.setFixedTime(Date.now() + 2 * hour - 5 * minute);
    await startCorrecting(page);
    await menuLink(page, "Contact & Register").click();
    await expectEmptyForm(page);
    expect(await tabStorage(page)).toContain(edit);
    await page.clock.setFixedTime(Date.now() + 2 * hour);
    await comeBackByLink(page);
    expect(await tabStorage(page)).not.toContain(edit);
  });

  test("of an employer's lines to an individual's request shows the course that it needs", async ({
    page,
    site,
  }) => {
    await visit(page, "/contact-register?type=employer&route=onsite&bls-cpr=6");
    const email = await fillDetails(page, company);
    await send(page);
    await openForm(link(page, "Correct your answers"));
    await chooseType(page, "individual");
    await button(page, "Save Correction").click();
    await expect(control(page, "courseInterest")).toHaveAttribute("aria-invalid", "true");
    await control(page, "courseInterest").selectOption("cpr_first_aid");
    await send(page, button(page, "Save Correction"));
    expect(await leadsOf(site, email)).toMatchObject([{ formType: "individual" }]);
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("8,000 Chinese characters come back in the form, with the limit", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    const typed = { "Message or notes": "泳".repeat(8000) };
    await page.goto("/contact-register?type=contact");
    const Email = await fillDetails(page, typed);
    await submitButton(page).click();
    await expect(message(page)).toHaveAccessibleDescription(/Use [\d,]+ characters or fewer/);
    await expectAnswers(page, { ...typed, Email });
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("Register Now shows the course's whole name on the first screen", async ({ page }) => {
    const course = "water-safety-swim-instructor-trainer-director-recert";
    await register(page, `/course/swim-instructor-trainer/${course}`);
    const name = page.locator("#contact-form strong").first();
    await expect(name).toHaveText(/Water Safety.*Director.*Re/);
    await expect(name).toBeInViewport({ ratio: 1 });
  });
});
