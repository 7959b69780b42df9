import { formerAddresses } from "#content/former-addresses.ts";
import { classFeeNote } from "#content/training.ts";
import {
  categoryPath,
  categoryTitle,
  coursePath,
  coursesIn,
  findCourse,
} from "#domain/catalogue/catalogue.ts";
import { ageFact, priceLabel, swimFact } from "#domain/catalogue/course-facts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { catalogue, curriculum } from "#scripts/lib/starting-catalogue.ts";
import { expect, expectAccessible, heading, test, visit } from "./support/test.ts";

const renewal = curriculum.courses.find((course) => course.renews);
const course = findCourse(curriculum, renewal.renews);

test("a course page gives what a buyer needs, and passes the course on", async ({ page }) => {
  await visit(page, coursePath(course));
  for (const fact of [
    priceLabel(catalogue, course),
    ageFact(course).value,
    swimFact(course).value,
  ]) {
    await expect(page.getByText(fact, { exact: true }).first()).toBeInViewport();
  }
  await expect(page.getByRole("link", { name: "Register Now" }).first()).toHaveAttribute(
    "href",
    registerHref({ type: "individual", course: course.id }),
  );
  await expect(page.getByRole("link", { name: "Get a Group Quote" })).toHaveAttribute(
    "href",
    new RegExp(`^/quote\\?${course.priceId}=\\d+$`),
  );

  await page.getByRole("link", { name: "How to renew" }).click();
  await expect(heading(page)).toHaveText(renewal.title);
  await page.getByRole("definition").getByRole("link", { name: course.title }).click();
  await expect(heading(page)).toHaveText(course.title);
});

test("course details open together, and the steps one at a time", async ({ page }) => {
  await visit(page, coursePath(course));
  const details = page.locator("main details:not([name])");
  await expect(details).toHaveCount(5);
  await details.last().locator("summary").click();
  await expect(details.and(page.locator("[open]"))).toHaveCount(2);

  const steps = page.locator("details[name=journey]");
  await steps.first().locator("summary").click();
  await steps.last().locator("summary").click();
  await expect(steps.and(page.locator("[open]"))).toHaveCount(1);
});

test("browsing the catalogue loads no document, and moves focus", async ({ page }) => {
  const [category] = curriculum.categories;
  const [first] = coursesIn(curriculum, category);
  await visit(page, "/courses");
  const fetched = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest()) fetched.push(request.url());
  });

  const card = page.locator(`#${category.id}`);
  for (const listed of coursesIn(curriculum, category)) {
    await expect(card.locator(`ul a[href="${coursePath(listed)}"]`)).toBeVisible();
  }
  await card.click({ position: { x: 60, y: 60 } });
  await expect(heading(page)).toHaveText(first.title);
  await expect(heading(page)).toBeFocused();
  await expect(heading(page)).toBeInViewport();

  await page.getByLabel("Breadcrumb").getByRole("link", { name: category.name }).click();
  await expect(heading(page)).toHaveText(categoryTitle(category));
  await expect(page).toHaveURL(categoryPath(category));
  await expect(page.getByRole("link", { name: "View Course Details" })).toHaveCount(
    coursesIn(curriculum, category).length,
  );
  expect(fetched).toEqual([]);
});

test("the lifeguard category compares its specialties", async ({ page }) => {
  await page.goto("/category/lifeguard");
  const specialty = findCourse(curriculum, "lifeguard-waterfront");
  const row = page.getByRole("row", { name: specialty.title });
  await expect(row).toContainText(priceLabel(catalogue, specialty));
  await expect(row).toContainText(swimFact(specialty).value);
  await expect(page.getByRole("img", { name: /cross-section/ })).toBeVisible();
});

test("former course addresses redirect for good, keeping campaign tags", async ({ request }) => {
  for (const [address, id] of Object.entries(formerAddresses)) {
    const response = await request.get(`/course/${address}?utm_source=a`, { maxRedirects: 0 });
    expect(response.status()).toBe(301);
    expect(response.headers().location).toBe(
      `${coursePath(findCourse(curriculum, id))}?utm_source=a`,
    );
  }
});

for (const [path, title, wayBack, href] of [
  ["/no-such-page", "404 Page Not Found", "View Courses", "/courses"],
  ["/category/constructor", "Category Not Found", "View All Categories", "/courses"],
  ["/course/lifeguard/no-such-course", "Course Not Found", "Return to Homepage", "/"],
  ["/course/cpr/lifeguard-waterfront", "Course Not Found", "Return to Homepage", "/"],
]) {
  test(`${path} answers 404 with a way back`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    expect((await visit(page, path)).status()).toBe(404);
    await expect(heading(page)).toHaveText(title);
    const link = page.getByRole("link", { name: wayBack });
    await expect(link).toBeVisible();
    await expect(link).toHaveAttribute("href", href);
    await expectAccessible(page);
  });
}

test("the navigation marks the section that a page belongs to", async ({ page }) => {
  const marked = page.getByRole("navigation", { name: "Main" }).locator("[aria-current]:visible");
  for (const [path, label] of [
    [coursePath(course), "Select Your Course"],
    ["/course-selection", "Select Your Course"],
    ["/onsite-group-pricing-chart", "Pricing"],
    ["/quote", "Pricing"],
  ]) {
    await visit(page, path);
    await expect(marked).toHaveText([label]);
    await expect(marked).toHaveAttribute("aria-current", "true");
  }
});

test("every category's prices carry the note about the class fee", async ({ request }) => {
  for (const category of curriculum.categories) {
    const response = await request.get(categoryPath(category));
    expect(await response.text(), category.id).toContain(classFeeNote);
  }
});

for (const [typed, meant] of [
  ["/category/CPR", "/category/cpr"],
  ["/course/lifeguard", "/category/lifeguard"],
  ["/course/CPR/CPR-First-Aid.", "/course/cpr/cpr-first-aid"],
  ["/course/junior-lifeguard", "/course/lifeguard/junior-lifeguard"],
  ["/category", "/courses"],
  ["/quote).", "/quote"],
]) {
  test(`${typed} redirects to ${meant}`, async ({ request }) => {
    const reply = await request.get(`${typed}?utm_source=a`, { maxRedirects: 0 });
    expect([reply.status(), reply.headers().location]).toEqual([301, `${meant}?utm_source=a`]);
  });
}

test("the camp course lists its combinations, and each specialty its own", async ({ page }) => {
  const registerLinks = page.getByRole("link", { name: /^Register for .* Youth Camp/ });
  await page.goto("/course/lifeguard/lifeguard-youth-camp");
  await expect(registerLinks).toHaveCount(5);
  await page.goto("/course/lifeguard/lifeguard-waterfront");
  await expect(registerLinks).toHaveAttribute("href", /course=waterfront-lifeguard-youth-camp$/);
});

test("'Get Pricing' shows that course's prices", async ({ page }) => {
  await visit(page, "/course/lifeguard/lifeguard-waterfront");
  await page.getByRole("link", { name: "Get Pricing" }).first().click();
  const row = findPriceRow(catalogue, "waterfront-lifeguard");
  for (const text of [
    row.name,
    formatMoney(row.individual),
    formatMoney(row.tickets[0]),
    formatMoney(row.onsite.at(-1)),
  ])
    await expect(page.getByRole("region", { name: "Your course" })).toContainText(text);
});

test("the home page gives each category a 'from' price, and leads to the group quote", async ({
  page,
}) => {
  await page.goto("/");
  for (const { id } of curriculum.categories)
    await expect(page.locator(`#${id}`)).toContainText(/From \$\d+/);
  await expect(page.locator("#lifeguard")).toContainText(
    `From ${priceLabel(catalogue, findCourse(curriculum, "lifeguard-shallow-pool"))}`,
  );
  await expect(page.getByRole("link", { name: /group quote/ })).toHaveAttribute("href", "/quote");
});

test("Junior Lifeguard's one tag is 'Youth Course'", async ({ page }) => {
  await page.goto("/category/lifeguard");
  const card = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: "Junior Lifeguard" }) });
  await expect(card.locator(".tag")).toHaveText(["Youth Course"]);
});

test("no page promises an age or a term that a course page lacks", async ({ request }) => {
  const claim = /(Every|Each) course page[^.]*\b(age|term)\b/i;
  for (const path of ["/about", "/faq"])
    expect(await (await request.get(path)).text(), path).not.toMatch(claim);
  for (const category of curriculum.categories.filter((each) =>
    coursesIn(curriculum, each).some(({ validMonths }) => !validMonths),
  ))
    expect(await (await request.get(categoryPath(category))).text(), category.id).not.toMatch(
      claim,
    );
});
