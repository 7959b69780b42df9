import { estimateStarters } from "#content/price-examples.ts";
import { tierMinimums } from "#content/price-tiers.ts";
import { priceRows } from "#content/prices.ts";
import { readEstimateInput } from "#domain/pricing/estimate-query.ts";
import { cheaperOrder, priceEstimate } from "#domain/pricing/estimate.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { waysToBuy, wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { expect, expectAccessible, holdScripts, hydrated, test, visit } from "./support/test.ts";

const [first, second] = priceRows.filter(({ id }) => estimateStarters.includes(id));
const [instructor] = priceRows.filter((row) => row.qualifiesToTeach);
const field = (page, row) => page.getByLabel(row.name, { exact: true });
const lineOf = (page, row) => page.getByRole("listitem").filter({ has: field(page, row) });
const result = (page, route) => page.getByRole("region", { name: wayTitles[route] });

async function expectTotalsOf(page, query) {
  const quote = readEstimateInput(catalogue, new URLSearchParams(query));
  for (const route of waysToBuy) {
    const { totalCents } = priceEstimate(quote.lines, route, quote.instructor);
    const amount = totalCents === null ? "Contact us" : formatMoney(totalCents);
    await expect(result(page, route).getByText(amount, { exact: true })).toBeVisible();
  }
}

test("typing updates the totals and the address, with no request and no new history", async ({
  page,
}) => {
  await visit(page, "/quote?utm_source=mail");
  await expect(page.getByText("not counted")).toHaveCount(0);
  const entries = await page.evaluate(() => history.length);
  const requests = [];
  page.on(
    "request",
    (request) =>
      ["document", "fetch"].includes(request.resourceType()) && requests.push(request.url()),
  );

  await field(page, first).pressSequentially("17");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("23");
  await page.keyboard.press("Enter");

  await expect(field(page, first)).toHaveValue("1237");
  await expect(field(page, first)).toBeFocused();
  await expect(page).toHaveURL(`/quote?${first.id}=1237`);
  await expectTotalsOf(page, `${first.id}=1237`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(requests).toEqual([]);
});

test("each route's button carries the quote to the form, and Back restores it", async ({
  page,
}) => {
  await visit(page, "/quote");
  await field(page, first).fill("27");
  await page.getByRole("combobox").selectOption(instructor.id);
  await expectTotalsOf(page, `${first.id}=27&instructor=${instructor.id}`);

  for (const [route, choices] of Object.entries({
    individual: { type: "individual" },
    onsite: { type: "employer" },
    tickets: { type: "employer", instructor: instructor.id },
  })) {
    const link = new URL(
      await result(page, route).getByRole("link").getAttribute("href"),
      page.url(),
    );
    expect(link.pathname).toBe("/contact-register");
    expect(Object.fromEntries(link.searchParams)).toEqual({ ...choices, route, [first.id]: "27" });
  }

  await page.getByRole("link", { name: "onsite chart" }).click();
  await expect(page.getByRole("table").first()).toBeVisible();
  await page.goBack();
  await expect(field(page, first)).toHaveValue("27");
  await expect(page.getByRole("combobox")).toHaveValue(instructor.id);
});

test("a larger order that costs less is one press away", async ({ page }) => {
  const line = priceRows
    .flatMap((row) => tierMinimums.slice(1).map((minimum) => ({ row, quantity: minimum - 1 })))
    .find((candidate) => cheaperOrder(candidate, "onsite"));
  test.skip(!line, "No larger order costs less at these prices");
  const { quantity, totalCents } = cheaperOrder(line, "onsite");

  await visit(page, `/quote?${line.row.id}=${line.quantity}`);
  await expect(lineOf(page, line.row)).toContainText(formatMoney(totalCents));
  await page.getByRole("button", { name: `Make it ${quantity}` }).click();
  await expectTotalsOf(page, `${line.row.id}=${quantity}`);
});

test("on a phone, faulty lines get a message and the rest still count", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/quote?${first.id}=12&${second.id}=2.5&surfing=3&gclid=1`);
  await expect(field(page, second)).toHaveAccessibleDescription(/whole number/);
  await expect(page.getByRole("listitem").filter({ hasText: "no course" })).toHaveText([
    /^surfing/,
  ]);
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("heading", { name: "Your estimate" })).toBeFocused();
  await expectTotalsOf(page, `${first.id}=12`);
  await expectAccessible(page);
});

test("every course at the largest quantity still fits the page", async ({ page }) => {
  const query = priceRows.map(({ id }) => `${id}=10000`).join("&");
  await visit(page, `/quote?${query}`);
  await expectTotalsOf(page, query);
  await expectAccessible(page);
});

test("what is typed before the scripts arrive is counted", async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto("/quote", { waitUntil: "commit" });
  await field(page, first).fill("8");
  release();
  await hydrated(page);
  await expectTotalsOf(page, `${first.id}=8`);
  await expect(page).toHaveURL(`/quote?${first.id}=8`);
});

test("a printed quote lists the chosen courses alone, even from a closed group", async ({
  page,
}) => {
  const last = priceRows.at(-1);
  await visit(page, `/quote?${first.id}=3`);
  const group = page.locator("details", { has: field(page, last) }).locator("summary");
  await group.click();
  await field(page, last).fill("2");
  await group.click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main input:visible")).toHaveCount(2);
  await expect(page.locator("time")).toBeVisible();
});

test("the link can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/quote");
  await lineOf(page, first).getByRole("button", { name: "One more" }).click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `/quote?${first.id}=1`,
  );
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the server works out the quote", async ({ page }) => {
    await page.goto("/quote");
    await field(page, first).fill("11");
    await page.getByRole("button", { name: "Compare" }).click();
    await expectTotalsOf(page, `${first.id}=11`);
    await lineOf(page, first).getByRole("button", { name: "One fewer" }).click();
    await expectTotalsOf(page, `${first.id}=10`);
    await field(page, first).fill("30");
    await field(page, first).press("Enter");
    await expectTotalsOf(page, `${first.id}=30`);
  });
});

for (const tail of [
  "&amp;bls-cpr=10&amp;source=mail",
  "&amp%3Bamp%3BBLS-CPR=10.",
  "%26bls-cpr%3D10",
  "&bls-cpr=10?utm_source=a&s=09",
  "&bls-cpr=10)",
]) {
  test(`a link that ends ${tail} gives the clean quote`, async ({ page }) => {
    await visit(page, `/quote?waterfront-lifeguard=24${tail}`);
    await expectTotalsOf(page, "waterfront-lifeguard=24&bls-cpr=10");
    await expect(page.getByText("not counted")).toHaveCount(0);
  });
}
