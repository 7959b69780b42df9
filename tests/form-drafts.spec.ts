import {
  chooseType,
  company,
  control,
  field,
  fillDetails,
  newEmail,
  submitButton,
} from "./support/form.ts";
import {
  expect,
  holdScripts,
  hydrated,
  prefetched,
  test,
  translate,
  visit,
} from "./support/test.ts";

test("a new link replaces the order that an earlier one carried, and leaves the rest on show", async ({
  page,
  receiver,
}) => {
  await visit(page, "/contact-register?type=individual&course=lifeguard-waterfront&offer=scouting");
  await chooseType(page, "employer");
  const email = await fillDetails(page, company);
  await visit(page, "/quote?bls-cpr=6");
  await page.getByRole("link", { name: "Request onsite training" }).click();
  await expect(page.getByRole("checkbox", { name: "Scouting members offer" })).toBeChecked();
  await submitButton(page).click();
  const lead = await receiver.next(email);
  expect([lead.employerCoursesData.map(({ courseId }) => courseId), lead.offer]).toEqual([
    ["cpr_first_aid"],
    "scouting",
  ]);
});

test("after Skip to content, a reload keeps the draft and not the link's counts", async ({
  page,
}) => {
  await visit(page, "/contact-register?type=employer&route=onsite&bls-cpr=6");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#main$/);
  await control(page, "quoteLines.bls-cpr").fill("9");
  await page.reload();
  await expect(control(page, "quoteLines.bls-cpr")).toHaveValue("9");
});

test("retyping one count before the scripts load keeps the draft's others", async ({ page }) => {
  await visit(page, "/contact-register?type=employer");
  await control(page, "courseQuantities.lifeguard").fill("4");
  await control(page, "courseQuantities.cpr_first_aid").fill("7");
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  await control(page, "courseQuantities.lifeguard").fill("5");
  release();
  await expect(control(page, "courseQuantities.cpr_first_aid")).toHaveValue("7");
  await expect(control(page, "courseQuantities.lifeguard")).toHaveValue("5");
});

for (const [cause, alter] of Object.entries({
  "a translator": translate,
  "an extension": (page) =>
    page.evaluate(() => document.body.prepend(document.createElement("div"))),
})) {
  test(`what is typed early is kept when ${cause} has altered the page`, async ({
    page,
    receiver,
    expectedErrors,
  }) => {
    expectedErrors.push(/React error #418/);
    const release = await holdScripts(page);
    await page.goto("/contact-register", { waitUntil: "commit" });
    await chooseType(page, "contact");
    const email = await fillDetails(page, { "Message or notes": "Typed early" });
    await alter(page);
    release();
    await hydrated(page);
    await expect(field(page, "Email")).toHaveValue(email);
    await page.keyboard.type(", and on");
    const posted = page.waitForRequest("**/api/contact");
    await submitButton(page).click();
    await posted;
    expect(await receiver.next(email)).toMatchObject({
      formType: "contact",
      message: "Typed early, and on",
    });
  });
}

test("what autofill puts in without any event is sent, and survives a reload", async ({
  page,
  receiver,
}) => {
  const email = newEmail();
  const autofill = (values) =>
    page.evaluate((given) => {
      for (const [name, value] of Object.entries(given))
        document.querySelector(`[name=${name}]`).value = value;
    }, values);
  await visit(page, "/contact-register?type=contact");
  await autofill({ firstName: "Pat", lastName: "Rivera", email });
  await page.reload();
  await expect(field(page, "Email")).toHaveValue(email);
  await autofill({ city: "Austin", state: "TX", country: "USA", cellPhone: "555-010-0199" });
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({ cellPhone: "555-010-0199" });
});

test("choices made before the form's code arrives are priced once it does", async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto("/contact-register");
  await chooseType(page, "employer");
  await page.getByLabel("Add an exact course").selectOption("bls-cpr");
  await field(page, "Company name").fill("Example Camp");
  release();
  await expect(control(page, "quoteLines.bls-cpr")).toHaveValue("1");
  await expect(field(page, "Company name")).toBeFocused();

  const tab = await page.context().newPage();
  const releaseTab = await holdScripts(tab);
  await tab.goto("/contact-register");
  await control(tab, "courseInterest").selectOption("bloodborne_pathogens");
  releaseTab();
  await expect(tab.getByText("$99", { exact: true })).toBeVisible();
});

test("an early change of type or course has the effects of a later one", async ({ page }) => {
  const link = "/contact-register?course=junior-lifeguard";
  const release = await holdScripts(page);
  await page.goto(link);
  await chooseType(page, "employer");
  release();
  await expect(control(page, "quoteLines.junior-lifeguard")).toHaveValue("1");

  const tab = await page.context().newPage();
  const releaseTab = await holdScripts(tab);
  await tab.goto(link);
  await control(tab, "courseInterest").selectOption("bloodborne_pathogens");
  releaseTab();
  await expect(tab.locator("#contact-form strong").first()).toHaveText(/Bloodborne/);
});

test("a form that opens with no signal keeps what is typed, and comes to life when the signal does", async ({
  page,
  context,
  receiver,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await visit(page, "/about");
  await prefetched(page, "/contact-register");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Contact Us/Register" }).click();
  await chooseType(page, "contact");
  const email = await fillDetails(page);
  await submitButton(page).click();
  await expect(page.getByRole("alert")).toContainText("There is no connection");
  await expect(field(page, "Email")).toHaveValue(email);

  await context.setOffline(false);
  await hydrated(page);
  await page.reload();
  await expect(field(page, "Email")).toHaveValue(email);
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({ formType: "contact" });
});
