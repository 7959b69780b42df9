import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { allLeads, keyHeader, postCall, postLead } from "#scripts/lib/site-client.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { expectSaved } from "./support/desk.ts";
import { fillDetails, leadsOf, submitButton } from "./support/form.ts";
import { doubleTap, expect, hydrated, phone, test, visit } from "./support/test.ts";

test.use(phone);

const tapAll = async (page, role, names) => {
  for (const name of names)
    await doubleTap(page.getByRole("main").getByRole(role, { name }).first());
};

test("a lake camp's lifeguard gets from the home page to a requested call", async ({
  page,
  site,
  receiver,
}) => {
  await visit(page, "/");
  await tapAll(page, "link", ["Select Your Course", "Be a lifeguard"]);
  await expect(page.getByRole("heading", { name: "How old is the participant?" })).toBeVisible();
  await tapAll(page, "link", [
    "16 or 17",
    "A youth camp",
    "A new certification",
    "A lake or beach",
  ]);
  const row = findPriceRow(catalogue, "waterfront-lifeguard-youth-camp");
  await expect(
    page.getByRole("region", { name: "Course finder" }).getByRole("heading").first(),
  ).toContainText(row.name);
  await expect(page.getByText(formatMoney(row.individual), { exact: true }).first()).toBeVisible();
  await tapAll(page, "link", ["Register Now"]);

  const email = await fillDetails(page, {
    "Certification date": "2047-06-01",
    "Cell phone": "555-010-0199",
  });
  await tapAll(page, "checkbox", [/news and offers/]);
  await doubleTap(submitButton(page));
  await expect(page).toHaveURL(/schedule/);
  await hydrated(page);
  await doubleTap(page.locator("[name=day]").nth(2));
  await doubleTap(page.locator("[name=slot-2]").first());
  await tapAll(page, "button", ["Request This Time"]);
  expect(await receiver.next(email, "lead.call_requested")).toMatchObject({
    exactCourse: row.id,
    consent: true,
  });
  expect(await leadsOf(site, email)).toHaveLength(1);
});

test("a lifeguard whose card has expired is told the way back", async ({ page }) => {
  await visit(page, "/course-selection");
  const finder = page.getByRole("region", { name: "Course finder" });
  await tapAll(page, "link", [
    "Be a lifeguard",
    "18 or older",
    "A pool with a deep end",
    "It expired in the last 30 days",
  ]);
  await expect(finder).toContainText(
    /Swimming Pool Lifeguard Renewal.*within 30 days after they expire/,
  );
  await tapAll(page, "link", [/^Change.*card already/, "It expired longer ago"]);
  await expect(finder).toContainText("The full course is the sure way back");
  await expect(finder.getByRole("link", { name: "Swimming Pool Lifeguard Renewal" })).toBeVisible();
});

test("the menu, an accordion and the question before sending each take a double tap as one", async ({
  page,
  site,
}) => {
  await visit(page, "/faq");
  await doubleTap(page.locator("main summary").first());
  await expect(page.locator("main details[open]")).toHaveCount(1);
  await doubleTap(page.getByText("Menu"));
  await doubleTap(
    page
      .getByRole("navigation", { name: "Main" })
      .getByRole("link", { name: "Contact & Register" }),
  );
  await doubleTap(page.locator("[value=contact]"));
  const email = await fillDetails(page, { "Cell phone": "abc" });
  await doubleTap(submitButton(page));
  await expect(page.getByRole("alert")).toContainText("could not dial");
  expect(await leadsOf(site, email)).toEqual([]);
});

test("every quick press of a stepper counts", async ({ page }) => {
  await visit(page, "/quote?bls-cpr=1");
  await tapAll(page, "button", ["One more", "One more"]);
  await expect(page.locator("input[name=bls-cpr]")).toHaveValue("5");
});

test("at the desk a double tap clears one call", async ({ page, startSite }) => {
  const site = await startSite();
  for (const number of [1, 2]) await postCall(site.origin, await postLead(site.origin, number));
  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, `${site.origin}/staff`);
  await tapAll(page, "button", ["Reached"]);
  await expectSaved(page);
  // The second tap landed on the buttons for the next action, which had taken the first one's place.
  expect(
    (await allLeads(site)).map(({ status, nextActionAt }) => [status, nextActionAt]).toSorted(),
  ).toEqual([
    ["contacted", null],
    ["new", null],
  ]);
});
