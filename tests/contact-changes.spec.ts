import { chooseType, company, control, field, fillDetails, submitButton } from "./support/form.ts";
import { expect, test, visit } from "./support/test.ts";

const quoted = "/contact-register?type=employer&route=onsite&waterfront-lifeguard=27";

test("a bad count in the draft cannot block a quote that replaces its field", async ({
  page,
  receiver,
}) => {
  await visit(page, "/contact-register?type=employer");
  await control(page, "courseQuantities.lifeguard").fill("20-25");
  await visit(page, quoted);
  const email = await fillDetails(page, company);
  await submitButton(page).click();
  expect((await receiver.next(email)).courseQuantities.lifeguard).toBe("27");
});

test("changing the training method changes the quote and the published price with it", async ({
  page,
  receiver,
}) => {
  await visit(page, quoted);
  await page.locator("[value=staff_instructor]").check();
  await expect(page.getByRole("group", { name: "Your quote" })).toContainText("Priced as: Tickets");
  const email = await fillDetails(page, company);
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({
    pricingMethod: "published_staff_instructor",
    quote: { route: "tickets" },
  });
});

test("an individual's course is that of their quote, until its lines are gone", async ({
  page,
  receiver,
}) => {
  await visit(
    page,
    "/contact-register?type=individual&route=individual&waterfront-lifeguard=1&bls-cpr=1",
  );
  await expect(field(page, "Course")).toBeHidden();
  await page.getByRole("button", { name: /^Remove Waterfront/ }).click();
  await page.getByRole("button", { name: /^Remove BLS/ }).click();
  await expect(field(page, "Which one exactly\\?")).toHaveValue("bls-cpr");
  const email = await fillDetails(page, { "Certification date": "2047-06-01" });
  await submitButton(page).click();
  const lead = await receiver.next(email);
  expect([lead.courseInterest, lead.exactCourse, lead.quote]).toEqual([
    "cpr_first_aid",
    "bls-cpr",
    undefined,
  ]);
});

test("a course survives a switch to Employer, and one that was picked but not added is sent", async ({
  page,
  receiver,
}) => {
  await visit(page, "/contact-register?course=lifeguard-waterfront");
  await submitButton(page).click();
  await expect(page.getByText("There is a problem")).toBeVisible();
  await chooseType(page, "employer");
  await expect(page.getByText("There is a problem")).toBeHidden();
  await page.locator("[value=instructor_to_you]").check();
  await page.locator("[value=lowest_price]").check();
  const email = await fillDetails(page, company);
  await field(page, "Add an exact course").focus();
  await field(page, "Add an exact course").selectOption("first-aid");
  await submitButton(page).click();
  expect((await receiver.next(email)).employerCoursesData.map(({ courseId }) => courseId)).toEqual([
    "lifeguard",
    "cpr_first_aid",
  ]);
});

test("pressing a quote's button again brings back its lines", async ({ page }) => {
  await visit(page, "/quote?waterfront-lifeguard=27");
  const request = page.getByRole("main").locator("a[href*='route=onsite']").first();
  await request.click();
  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(control(page, "courseQuantities.lifeguard")).toBeVisible();
  await page.goBack();
  await request.click();
  await expect(control(page, "quoteLines.waterfront-lifeguard")).toHaveValue("27");
});

test("a click elsewhere during a submit cannot hide its failure", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const { promise: hasClicked, resolve } = Promise.withResolvers();
  await page.route("**/api/contact", (route) => hasClicked.then(() => route.abort()));
  await visit(page, "/contact-register?type=contact");
  await fillDetails(page);
  await submitButton(page).click();
  await expect(page.getByRole("button", { name: "Submitting..." })).toBeVisible();
  await page.getByRole("link", { name: "FAQ" }).first().click();
  resolve();
  await expect(page.getByRole("heading", { name: "Form submission failed" })).toBeVisible();
});
