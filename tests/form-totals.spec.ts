import { leadHeadline } from "#domain/lead/describe.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { chooseType, company, control, field, fillDetails, submitButton } from "./support/form.ts";
import { expect, test, visit } from "./support/test.ts";

const quoted = "/contact-register?type=employer&route=onsite&waterfront-lifeguard=25&bls-cpr=6";
const quote = (page) => page.getByRole("group", { name: "Your quote" });
const cost = (way, counts) =>
  Object.entries(counts).reduce(
    (sum, [id, count]) => sum + count * unitPrice(findPriceRow(catalogue, id), way, count),
    0,
  );

async function addExact(page, id) {
  await field(page, "Add an exact course").selectOption(id);
  await page.getByRole("button", { name: "Add", exact: true }).click();
}

test("a total prices head counts too, and names those that it cannot", async ({
  page,
  receiver,
}) => {
  await visit(page, quoted);
  await page.getByText("How many people need each course?").click();
  await control(page, "courseQuantities.certified_pool_operator").fill("5");
  await control(page, "courseQuantities.cpr_first_aid_renewal").fill("2");
  const totalCents = cost("onsite", {
    "waterfront-lifeguard": 25,
    "bls-cpr": 6,
    "certified-pool-operator": 5,
  });
  const leftOut = "leaves out 2 × CPR & First Aid Renewal / Recertification";
  await expect(quote(page)).toContainText(
    `Estimated total${formatMoney(totalCents)}This ${leftOut}`,
  );

  const email = await fillDetails(page, company);
  await submitButton(page).click();
  const lead = await receiver.next(email);
  expect(lead.quote).toMatchObject({
    totalCents,
    unpriced: [{ courseId: "cpr_first_aid_renewal", quantity: 2 }],
  });
  expect(lead.formSummary).toContain(`${formatMoney(totalCents)} (${leftOut})`);
  expect(leadHeadline(lead).what).toBe(`38 to certify, ${formatMoney(totalCents)} (${leftOut})`);
});

test("choosing the ticket rate changes the training method and the total with it", async ({
  page,
  receiver,
}) => {
  await visit(page, quoted);
  await page.locator("[value=published_staff_instructor]").check();
  await expect(page.locator("[value=staff_instructor]")).toBeChecked();
  const email = await fillDetails(page, company);
  await submitButton(page).click();
  expect(await receiver.next(email)).toMatchObject({
    pricingMethod: "published_staff_instructor",
    quote: {
      route: "tickets",
      totalCents: cost("tickets", { "waterfront-lifeguard": 25, "bls-cpr": 6 }),
    },
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a price of the other training method is an error that says so", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    await page.goto(quoted);
    await page.locator("[value=published_staff_instructor]").check();
    await fillDetails(page, company);
    await submitButton(page).click();
    await expect(page.getByRole("alert")).toContainText(
      "Pricing method: This is the price of the other training method",
    );
  });
});

test("typing after adding an exact course replaces its count", async ({ page }) => {
  await visit(page, "/contact-register?type=employer");
  await addExact(page, "waterfront-lifeguard");
  await page.keyboard.type("24");
  await expect(control(page, "quoteLines.waterfront-lifeguard")).toHaveValue("24");
});

test("a head count is back once its exact course is removed", async ({ page }) => {
  await visit(page, "/contact-register?type=employer");
  await control(page, "courseQuantities.lifeguard").fill("20");
  await addExact(page, "waterfront-lifeguard");
  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(control(page, "courseQuantities.lifeguard")).toHaveValue("20");
});

test("a specialty survives a switch to Employer and back, and its price is shown", async ({
  page,
}) => {
  await visit(page, "/contact-register?type=individual&course=lifeguard-waterfront");
  const price = page.getByText(formatMoney(cost("individual", { "waterfront-lifeguard": 1 })), {
    exact: true,
  });
  await expect(price).toBeVisible();
  await chooseType(page, "employer");
  await expect(control(page, "quoteLines.waterfront-lifeguard")).toHaveValue("1");
  await chooseType(page, "individual");
  await expect(field(page, "Which one exactly\\?")).toHaveValue("lifeguard-waterfront");
  await expect(quote(page)).toBeHidden();
  await expect(price).toBeVisible();
});

test("a double click on Remove takes one line off, and Undo puts it back", async ({ page }) => {
  await visit(page, quoted);
  await page.getByRole("button", { name: /^Remove Waterfront/ }).dblclick();
  await expect(page.locator("[name^=quoteLines]")).toHaveCount(1);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(control(page, "quoteLines.waterfront-lifeguard")).toHaveValue("25");
});
