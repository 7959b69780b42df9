import { formCourses } from "#content/form-courses.ts";
import { fieldsInFormOrder, leadFields } from "#domain/lead/fields.ts";
import { chooseType, field, fillDetails, leadsOf, submitButton, toast } from "./support/form.ts";
import {
  expect,
  expectAccessible,
  holdScripts,
  hydrated,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

withAndWithoutScripts(({ javaScriptEnabled, open: openUrl }) => {
  const open = (page, query = "") => openUrl(page, `/contact-register${query}`);

  test("an individual's lead arrives, signed, with its campaign and nothing personal in the URL", async ({
    page,
    receiver,
  }) => {
    await open(page, "?utm_source=news%20letter");
    await field(page, "Course").selectOption("lifeguard");
    await field(page, "Which one exactly\\?").selectOption("lifeguard-waterfront");
    await field(page, "Certification date").fill("2047-06-01");
    const email = await fillDetails(page, { "Message or notes": "One\nTwo" });
    await page.getByRole("checkbox", { name: /news and offers/ }).check();
    await submitButton(page).click();

    await expect(page).toHaveURL(/\/contact-register\/schedule\?ref=[\w-]+$/);
    const lead = await receiver.next(email);
    expect(lead).toMatchObject({
      formType: "individual",
      courseInfo: { courseId: "lifeguard" },
      exactCourse: "lifeguard-waterfront",
      certificationDate: "2047-06-01",
      message: "One\nTwo",
      consent: true,
      attribution: { utm_source: "news letter", landingPage: "/contact-register" },
    });
    await expect(page.getByRole("main")).toContainText(`Your reference is ${lead.reference}`);
    if (javaScriptEnabled)
      await expect(toast(page)).toHaveText(
        "Success! Form submitted. Please schedule your appointment.",
      );

    await page.getByRole("button", { name: "Back to Form" }).click();
    await expect(field(page, "First name")).toHaveValue("");
  });

  test("an employer's lead arrives with its head counts", async ({ page, receiver }) => {
    await open(page);
    await chooseType(page, "employer");
    await expect(page.locator("[name^=courseQuantities]:visible")).toHaveCount(formCourses.length);
    await expect(field(page, "Course")).toBeHidden();
    await page.locator("[name='courseQuantities.lifeguard']").fill("1,000");
    await page.locator("[value=online_hybrid]").check();
    await page.locator("[value=inflation_buster]").check();
    const email = await fillDetails(page, {
      "Company name": "Example Camp",
      "Certification date": "2047-06-01",
    });
    await submitButton(page).click();
    expect(await receiver.next(email)).toMatchObject({
      companyName: "Example Camp",
      trainingMethod: "online_hybrid",
      pricingMethod: "inflation_buster",
      consent: false,
      employerCoursesData: [{ courseId: "lifeguard", quantity: 1000 }],
    });
  });

  test("a question arrives, and sending it again is a repeat", async ({ page, receiver }) => {
    await open(page, "?type=contact");
    const email = await fillDetails(page);
    await submitButton(page).click();
    const { reference, formType } = await receiver.next(email);
    expect(formType).toBe("contact");
    await expect(page).toHaveURL(/schedule/);

    await open(page, "?type=contact");
    await fillDetails(page, { Email: email });
    await submitButton(page).click();
    await expect(page.getByRole("main")).toContainText(
      `Form Submitted Please schedule your appointment now.Your reference is ${reference}`,
    );
  });

  test("errors are summed up in page order, take the focus, and keep every answer", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    await open(page, "?type=employer");
    await page.locator("[name='courseQuantities.cpr_first_aid']").fill("2.5");
    await page.locator("[value=staff_instructor]").check();
    await fillDetails(page, { "First name": "", Email: "pat@", City: '"><b>Austin' });
    await submitButton(page).click();

    const summary = page.getByRole("alert").filter({ hasText: "There is a problem" });
    await expect(summary).toBeFocused();
    await expect(summary.getByRole("link")).toHaveText([
      "CPR & First Aid: Enter a whole number from 0 to 10,000",
      "Please select a pricing method",
      "Certification date is required",
      "Company name is required",
      "First name is required",
      "Invalid email address",
    ]);
    await summary.getByRole("link", { name: "Invalid email address" }).click();
    await expect(field(page, "Email")).toBeFocused();
    await expect(field(page, "Email")).toHaveAccessibleDescription("Invalid email address");
    await expect(field(page, "City")).toHaveValue('"><b>Austin');
    await expect(page.locator("[value=staff_instructor]")).toBeChecked();
    if (javaScriptEnabled) await expectAccessible(page);
  });

  test("a filled honeypot looks sent, empties the form, and is held", async ({ page, site }) => {
    await open(page, "?type=contact");
    const email = await fillDetails(page);
    await page.locator("[name=leaveEmpty]").fill("Dana Reyes", { force: true });
    await submitButton(page).click();
    await expect(
      page.getByRole("heading", {
        name: "Your message has been sent. We'll contact you shortly.",
      }),
    ).toBeVisible();
    if (javaScriptEnabled) await expect(toast(page)).toContainText("Your message has been sent.");
    await expect(field(page, "First name")).toHaveValue("");
    expect(await leadsOf(site, email, "held")).toHaveLength(1);
  });

  test("a link's choices are filled in, visible and sent; unknown ones are ignored", async ({
    page,
    receiver,
  }) => {
    await open(
      page,
      "?type=individual&course=bls-cpr&offer=scouting&lowest=true&route=teleport&gone=3",
    );
    await expect(field(page, "Which one exactly\\?")).toHaveValue("bls-cpr");
    await expect(page.getByRole("checkbox", { name: /Scouting/ })).toBeChecked();
    const email = await fillDetails(page, { "Certification date": "2047-06-01" });
    await submitButton(page).click();
    expect(await receiver.next(email)).toMatchObject({
      courseInterest: "cpr_first_aid",
      exactCourse: "bls-cpr",
      offer: "scouting",
      pricingOptions: ["lowest"],
    });
  });

  test("a quote's lines can be edited, and its instructor goes with them", async ({
    page,
    receiver,
  }) => {
    await open(
      page,
      "?type=employer&route=tickets&bls-cpr=12&first-aid=3&instructor=cpr-first-aid-instructor",
    );
    await page.locator("[name='quoteLines.bls-cpr']").fill("30");
    const email = await fillDetails(page, {
      "Company name": "Pat Rivera",
      "Certification date": "2047-06-01",
    });
    await submitButton(page).click();
    expect(await receiver.next(email)).toMatchObject({
      trainingMethod: "staff_instructor",
      pricingMethod: "published_staff_instructor",
      courseQuantities: { cpr_first_aid: "33" },
      quote: {
        route: "tickets",
        lines: [{ quantity: 30 }, { quantity: 3 }],
        instructor: { rowId: "cpr-first-aid-instructor" },
      },
    });
  });
});

test("an employer can name exact courses, and take one off again", async ({ page, receiver }) => {
  await visit(page, "/contact-register?type=employer");
  await page.locator("[name='courseQuantities.lifeguard']").fill("8");
  for (const id of ["water-park-lifeguard", "bls-cpr"]) {
    await field(page, "Add an exact course").selectOption(id);
    await page.getByRole("button", { name: "Add", exact: true }).click();
    await expect(page.locator(`[name='quoteLines.${id}']`)).toBeFocused();
  }
  await page.getByRole("button", { name: "Remove BLS CPR" }).click();
  await page.locator("[value=staff_instructor]").check();
  await page.locator("[value=lowest_price]").check();
  const email = await fillDetails(page, {
    "Company name": "Example Park",
    "Certification date": "2047-06-01",
  });
  await expectAccessible(page);
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({
    employerCoursesData: [{ courseId: "lifeguard", quantity: 8 }],
    quote: { route: "tickets", lines: [{ rowId: "water-park-lifeguard", quantity: 8 }] },
  });
});

for (const reloads of [false, true]) {
  test(`what is typed before the scripts arrive is stored${reloads ? ", after a reload too" : ""}`, async ({
    page,
    receiver,
  }) => {
    const release = await holdScripts(page);
    await page.goto("/contact-register", { waitUntil: "commit" });
    await chooseType(page, "employer");
    await page.locator("[name='courseQuantities.lifeguard']").fill("4");
    await page.locator("[value=online_hybrid]").check();
    await page.locator("[value=lowest_price]").check();
    await page.getByRole("checkbox", { name: /news and offers/ }).check();
    const email = await fillDetails(page, {
      "Company name": "Early Bird",
      "Certification date": "2047-06-01",
      "Message or notes": "Typed early",
    });
    release();
    await hydrated(page);
    if (reloads) await page.reload().then(() => hydrated(page));

    const posted = page.waitForRequest("**/api/contact");
    await submitButton(page).click();
    await posted;
    expect(await receiver.next(email)).toMatchObject({
      companyName: "Early Bird",
      trainingMethod: "online_hybrid",
      message: "Typed early",
      consent: true,
      courseQuantities: { lifeguard: "4" },
    });
  });
}

test("a draft survives a reload, and a new link sets the course", async ({ page }) => {
  await visit(page, "/contact-register?type=individual&course=lifeguard-waterfront");
  await field(page, "Which one exactly\\?").selectOption("lifeguard-water-park");
  await fillDetails(page, { "Message or notes": "Half done" });
  await page.reload();
  await expect(field(page, "Message or notes")).toHaveValue("Half done");
  await expect(field(page, "Which one exactly\\?")).toHaveValue("lifeguard-water-park");

  await visit(page, "/contact-register?type=individual&course=first-aid");
  await expect(field(page, "Which one exactly\\?")).toHaveValue("first-aid");
  await chooseType(page, "employer");
  await page.reload();
  await expect(field(page, "Company name")).toBeVisible();
  await expect(field(page, "First name")).toHaveValue("Pat");
});

test("with session storage blocked the form still sends", async ({ page, receiver }) => {
  await page.addInitScript(() =>
    Object.defineProperty(Storage.prototype, "setItem", {
      value() {
        throw new Error("Blocked");
      },
    }),
  );
  await visit(page, "/contact-register?type=contact");
  const email = await fillDetails(page);
  await submitButton(page).click();
  await receiver.next(email);
});

test("a dropped reply is an error, keeps the answers, and is one lead after a retry", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await visit(page, "/contact-register?type=contact");
  const email = await fillDetails(page);
  const { promise: seenSubmitting, resolve } = Promise.withResolvers();
  await page.route(
    "**/api/contact",
    async (route) => {
      await route.fetch();
      await seenSubmitting;
      await route.abort();
    },
    { times: 1 },
  );
  await submitButton(page).click();
  await expect(page.getByRole("button", { name: "Submitting..." })).toBeDisabled();
  resolve();

  await expect(page.getByRole("heading", { name: "Form submission failed" })).toBeVisible();
  await expect(toast(page)).toContainText("Form submission failed");
  await page.keyboard.press("F8");
  await page.keyboard.press("Escape");
  await expect(toast(page)).toBeHidden();
  await expect(field(page, "Email")).toHaveValue(email);

  await page.getByRole("button", { name: "Try Again" }).click();
  await expect(toast(page)).toHaveText("Form Submitted Please schedule your appointment now.");
  expect(await leadsOf(site, email)).toHaveLength(1);
});

test("the lead keeps where the visit began, with no cookie", async ({
  page,
  context,
  receiver,
}) => {
  await page.goto("/faq?utm_campaign=summer&gclid=1", {
    referer: "https://search.example/private/query",
  });
  await hydrated(page);
  await page.getByRole("link", { name: "Contact Us/Register" }).click();
  await chooseType(page, "contact");
  const email = await fillDetails(page);
  expect(await context.cookies()).toEqual([]);
  await submitButton(page).click();
  expect((await receiver.next(email)).attribution).toEqual({
    landingPage: "/faq",
    referrer: "search.example",
    utm_campaign: "summer",
  });
});

test("the form has a control for every field, in the order of the error summary", async ({
  page,
}) => {
  await visit(
    page,
    "/contact-register?route=tickets&bls-cpr=1&instructor=lifeguard-instructor&offer=scouting&lowest=true&subject=live-chat",
  );
  const names = await page
    .locator("main form [name]")
    .evaluateAll((controls) => controls.map(({ name }) => name.split(".")[0]));
  expect([...new Set(names)].filter((name) => name in leadFields)).toEqual(fieldsInFormOrder);
});
