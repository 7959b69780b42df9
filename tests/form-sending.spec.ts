import { keyHeader } from "#scripts/lib/site-client.ts";
import {
  chooseType,
  company,
  control,
  field,
  fillDetails,
  leadsOf,
  newEmail,
  submitButton,
} from "./support/form.ts";
import {
  expect,
  expectAccessible,
  test,
  turnOnSaveData,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

const question = "/contact-register?type=contact";

async function loseNextReply(page) {
  await page.route("**/api/contact", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submitButton(page).click();
  await expect(page.getByRole("heading", { name: "Form submission failed" })).toBeVisible();
}

test("a retry with a changed answer corrects the lead, even after a reload", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await visit(page, question);
  const email = await fillDetails(page);
  await loseNextReply(page);
  await page.reload();
  await expect(field(page, "Email")).toHaveValue(email);
  await field(page, "Cell phone").fill("555-010-0199");
  await submitButton(page).click();
  await expect(field(page, "Phone number to call")).toHaveValue("555-010-0199");
  const [lead, ...others] = await leadsOf(site, email);
  expect([lead, others]).toMatchObject([{ cellPhone: "555-010-0199", revision: 2 }, []]);

  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, `/staff/leads/${lead.reference}`);
  await expect(page.getByText("Cell phone: from blank to 555-010-0199")).toBeVisible();
});

test("after a new link, a second child is a second lead", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const child = (name) => ({ "Participant's name": name, "Certification date": "2047-06-01" });
  await visit(page, "/contact-register?course=junior-lifeguard");
  const Email = await fillDetails(page, child("Ana"));
  await loseNextReply(page);
  await visit(page, "/course/lifeguard/junior-lifeguard");
  await page.getByRole("link", { name: "Register Now" }).first().click();
  await fillDetails(page, { ...child("Ben"), Email });
  await submitButton(page).click();
  await expect(page).toHaveURL(/schedule/);
  expect((await leadsOf(site, Email)).map(({ participantName }) => participantName)).toEqual([
    "Ben",
    "Ana",
  ]);
});

test("nothing can be changed while the form is being sent", async ({ page }) => {
  await page.route("**/api/contact", () => {});
  await visit(page, question);
  await fillDetails(page);
  await submitButton(page).click();
  await expect(field(page, "Email")).toBeDisabled();
});

for (const [lack, remove, path] of [
  [
    "the newest functions",
    () => {
      delete String.prototype.toWellFormed;
      delete AbortSignal.timeout;
      delete URLSearchParams.prototype.size;
    },
    "/api/contact",
  ],
  [
    "a function that fails just before the send",
    () => delete Crypto.prototype.getRandomValues,
    "/contact-register",
  ],
  ["what our scripts need to start", () => delete Array.prototype.toSorted, "/contact-register"],
]) {
  test(`a browser without ${lack} sends the form`, async ({ page, receiver }) => {
    await page.addInitScript(remove);
    await page.goto(question, { waitUntil: "networkidle" });
    const email = await fillDetails(page);
    const posted = page.waitForRequest((request) => request.method() === "POST");
    await submitButton(page).click();
    expect(new URL((await posted).url()).pathname).toBe(path);
    await receiver.next(email);
  });
}

withAndWithoutScripts(({ javaScriptEnabled, open }) => {
  test("likely slips get one question each, which can be overruled", async ({ page, site }) => {
    await open(page, "/contact-register?type=employer&route=onsite");
    const Email = newEmail().replace("example", "gmial");
    await fillDetails(page, {
      ...company,
      "Certification date": "2021-06-01",
      "Cell phone": "abc",
      Email,
    });
    await submitButton(page).click();
    await expect(page.getByRole("alert").getByRole("link")).toHaveText([
      /No course/,
      /June 1, 2021 has passed/,
      /did you mean .*@gmail.com/,
      /could not dial “abc”/,
    ]);
    expect(await leadsOf(site, Email)).toEqual([]);
    if (javaScriptEnabled) await expectAccessible(page);
    await field(page, "Cell phone").fill("555-010-0199");
    await page.getByRole("button", { name: "Send It as It Is" }).click();
    await expect(page).toHaveURL(/schedule/);
    expect(await leadsOf(site, Email)).toHaveLength(1);
  });

  test("each line of the summary names its field, in the page's order", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    await open(page, "/contact-register?type=individual&bls-cpr=2&junior-lifeguard=1");
    for (const id of ["bls-cpr", "junior-lifeguard"])
      await control(page, `quoteLines.${id}`).fill("x");
    await page.getByText("Your employer's details").click();
    await fillDetails(page, {
      "Certification date": "2047-06-01",
      Email: "pat@",
      "Employer email": "boss@",
    });
    await submitButton(page).click();
    await expect(page.getByRole("alert").getByRole("link")).toHaveText([
      /^Junior Lifeguard: Enter/,
      /^BLS CPR: Enter/,
      "Invalid email address",
      "Employer email: Invalid email address",
    ]);
  });
});

test("with Save-Data, losing the network just after the lead is stored still shows the reference", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await turnOnSaveData(page);
  await visit(page, question);
  const email = await fillDetails(page);
  await page.route(
    (url) => url.pathname !== "/api/contact",
    (route) => route.abort(),
  );
  await submitButton(page).click();
  const shown = await page.getByText("Your reference is").textContent();
  expect(shown).toContain((await leadsOf(site, email))[0].reference);
});

test("'Ask us' and 'Live Chat' open the Contact form with their subject", async ({
  page,
  receiver,
}) => {
  await visit(page, "/");
  await page.getByRole("link", { name: /^Live Chat/ }).click();
  await expect(page.locator("[value=contact]")).toBeChecked();
  await expect(
    page.getByText("Write your question below. We answer by e-mail or phone."),
  ).toBeVisible();

  await visit(page, "/info");
  await page.getByRole("link", { name: /^Wilderness First Aid/ }).click();
  const email = await fillDetails(page);
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({
    formType: "contact",
    formSummary: expect.stringContaining("Subject: Wilderness First Aid"),
  });
});

test("the form asks for one phone number, and warns only where a child could be writing", async ({
  page,
}) => {
  await visit(page, "/contact-register?course=junior-lifeguard");
  await expect(page.locator("[type=tel]:visible")).toHaveCount(1);
  await page.getByText("Add a work phone or WhatsApp number").click();
  await expect(page.locator("[type=tel]:visible")).toHaveCount(3);

  const notice = page.getByText("Under 13?");
  await expect(notice).toBeVisible();
  await field(page, "Course").selectOption("lifeguard_instructor");
  await expect(notice).toBeHidden();
  await chooseType(page, "employer");
  await expect(notice).toBeHidden();
});
