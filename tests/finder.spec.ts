import { coursePath, findCourse } from "#domain/catalogue/catalogue.ts";
import { priceLabel } from "#domain/catalogue/course-facts.ts";
import { finderHref } from "#domain/catalogue/finder.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { catalogue, curriculum } from "#scripts/lib/starting-catalogue.ts";
import {
  expect,
  expectAccessible,
  heading,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

test.use({ viewport: { width: 390, height: 664 } });

const finder = (page) => page.getByRole("region", { name: "Course finder" });
const step = (page) => finder(page).getByRole("heading").first();
const answer = (page, name, id) => finder(page).locator(`ul a[href*="${name}=${id}"]`).first();

async function tabToAndFollow(page, link) {
  await expect(link).toBeVisible();
  for (let tabs = 0; tabs < 25; tabs++) {
    if (await link.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(link).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(step(page)).toBeFocused();
  await expect(step(page)).toBeInViewport();
}

async function expectRecommended(page, id) {
  const course = findCourse(curriculum, id);
  await expect(step(page)).toContainText(course.title);
  await expect(finder(page)).toContainText(priceLabel(catalogue, course));
  await expect(finder(page).getByRole("link", { name: "Register Now" })).toHaveAttribute(
    "href",
    registerHref({ type: "individual", course: id }),
  );
}

const poolRenewal = {
  goal: "lifeguard",
  age: "adult",
  for: "lifeguard-swimming-pool",
  card: "renewing",
};

test("by keyboard alone, a pool lifeguard finds the renewal and changes an answer", async ({
  page,
}) => {
  await visit(page, "/course-selection");
  for (const [name, id] of Object.entries(poolRenewal))
    await tabToAndFollow(page, answer(page, name, id));
  await expectRecommended(page, "lifeguard-swimming-pool-renewal");
  await expectAccessible(page);

  await tabToAndFollow(page, finder(page).getByRole("link", { name: /Change.*How old/ }));
  await tabToAndFollow(page, answer(page, "age", "10-14"));
  await expectRecommended(page, "junior-lifeguard");

  await page.goBack();
  await expect(step(page)).toContainText("How old");
});

test("a recommendation links to its prerequisite", async ({ page }) => {
  const trainer = findCourse(curriculum, "lifeguard-instructor-trainer");
  await visit(
    page,
    finderHref({ goal: "teach-lifeguards", age: "adult", for: trainer.id, card: "new" }),
  );
  await expectRecommended(page, trainer.id);
  await expect(
    finder(page).locator(`dd a[href="${coursePath(findCourse(curriculum, trainer.requires))}"]`),
  ).toBeVisible();
});

test("a child too young for every course gets a next step", async ({ page }) => {
  await visit(page, finderHref({ goal: "lifeguard", age: "under-10" }));
  await expect(finder(page).getByRole("link", { name: "Register Now" })).toHaveCount(0);
  await expect(finder(page).getByRole("link", { name: "Ask Us" })).toHaveAttribute(
    "href",
    registerHref({ type: "contact" }),
  );
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the finder still reaches a course", async ({ page }) => {
    await page.goto("/course-selection?goal=nonsense&utm_source=mail");
    for (const [name, id] of Object.entries(poolRenewal)) await answer(page, name, id).click();
    await expectRecommended(page, "lifeguard-swimming-pool-renewal");
  });
});

test("changing the goal asks the later questions again", async ({ page }) => {
  await visit(page, finderHref(poolRenewal));
  await finder(page)
    .getByRole("link", { name: /Change.*want to do/ })
    .click();
  await answer(page, "goal", "teach-lifeguards").click();
  await expect(page).toHaveURL("/course-selection?goal=teach-lifeguards");
});

test("a child is sent to ask us about a course with no published age", async ({ page }) => {
  await visit(page, finderHref({ goal: "operate-pool", age: "10-14" }));
  await expect(finder(page)).not.toContainText(/We recommend|Register Now/);
  await finder(page).getByRole("link", { name: "Ask Us" }).click();
  await expect(page.getByRole("checkbox", { name: "Certified Pool Operator" })).toBeChecked();
});

test("the finder advances without URLSearchParams.size, as in Safari 16.4", async ({ page }) => {
  await page.addInitScript(() => delete URLSearchParams.prototype.size);
  await visit(page, "/course-selection");
  await finder(page).getByRole("link", { name: "Be a lifeguard" }).click();
  await expect(step(page)).toContainText("How old");
});

withAndWithoutScripts(({ open }) => {
  const camp = findCourse(curriculum, "lifeguard-youth-camp");
  const lake = findPriceRow(catalogue, "waterfront-lifeguard-youth-camp");
  const registerNow = (page) => page.getByRole("link", { name: "Register Now" });

  test("a camp's water and its price are carried through the course's page to the form", async ({
    page,
  }) => {
    const answers = { for: camp.id, card: "new", water: "lifeguard-waterfront" };
    await open(page, finderHref({ goal: "lifeguard", age: "adult", ...answers }));
    await page.getByRole("link", { name: "View Course Details" }).click();
    await expect(heading(page)).toHaveText(camp.title);
    for (const _ of ["as followed", "as reloaded"]) {
      await expect(page.getByText(`${formatMoney(lake.individual)} per person`)).toBeVisible();
      await expect(page.getByRole("link", { name: "Get a Group Quote" })).toHaveAttribute(
        "href",
        `/quote?${lake.id}=5`,
      );
      await open(page, page.url());
    }
    await registerNow(page).last().click();
    await expect(page.locator("[name=exactCourse]")).toHaveValue(lake.id);
  });

  test("the camp course's own Register Now asks for the water", async ({ page }) => {
    await open(page, coursePath(camp));
    for (const link of await registerNow(page).all()) {
      await link.click();
      await expect(page.getByRole("heading", { name: /Choose the Water/ })).toBeInViewport();
    }
    await page.getByRole("link", { name: `Register for ${lake.name}` }).click();
    await expect(page.locator("[name=exactCourse]")).toHaveValue(lake.id);
  });
});
