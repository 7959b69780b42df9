import { cprOffer, lifeguardOffer, swimOffer } from "#content/instructor-offers.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { offerTerms } from "#domain/pricing/offers.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

const settings = {
  VIDEO_INFO: "https://youtu.be/abcDEF123_-",
  VIDEO_FREE_CPR: "https://vimeo.com/123",
  STRIPE_PUBLISHABLE_KEY: "pk_test_1",
  BUY_BUTTON_FREE_CPR: "buy_btn_free",
  BUY_BUTTON_CPR_INSTRUCTOR: "buy_btn_cpr",
  BUY_BUTTON_LIFEGUARD_INSTRUCTOR: "buy_btn_lifeguard",
  BUY_BUTTON_SWIM_INSTRUCTOR: "buy_btn_swim",
};

const fakeStripe = `customElements.define("stripe-buy-button", class extends HTMLElement {
  connectedCallback() {
    const button = this.attachShadow({ mode: "open" }).appendChild(document.createElement("button"));
    button.textContent = this.getAttribute("buy-button-id") + " " + this.getAttribute("publishable-key");
  }
})`;

/** Answers for every outside host, and lists the addresses asked for. */
async function fakeOutsideHosts(page) {
  const asked = [];
  await page.route(/^https:/, (route) => {
    const url = route.request().url();
    asked.push(url);
    return url.endsWith(".js")
      ? route.fulfill({ contentType: "text/javascript", body: fakeStripe })
      : route.fulfill({ contentType: "text/html", body: "<p>Playing</p>" });
  });
  return asked;
}

test("with no embed set, the pages ask no outside host and lead to the form", async ({ page }) => {
  const asked = await fakeOutsideHosts(page);
  for (const path of ["/info", "/freesafetyinstructor", "/freecprinstructor"]) {
    await visit(page, path);
    await expect(page.getByRole("link", { name: "Book an Appointment" }).first()).toHaveAttribute(
      "href",
      /^\/contact-register/,
    );
    await expect(page.getByRole("link", { name: /^Play/ })).toHaveCount(0);
  }
  await expect(page.getByRole("link", { name: "Request your place" })).toHaveAttribute(
    "href",
    `/contact-register?offer=free-cpr-instructor&course=${cprOffer.courseId}`,
  );
  expect(asked).toEqual([]);
});

test("a video loads only when pressed", async ({ page, startSite }) => {
  const { origin } = await startSite({ settings });
  const asked = await fakeOutsideHosts(page);
  await visit(page, `${origin}/info`);
  await expectAccessible(page);
  expect(asked).toEqual([]);
  await page.getByRole("link", { name: /^Play/ }).click();
  await expect(page.frameLocator("iframe[title]").getByText("Playing")).toBeVisible();
  await expect(page.getByRole("link", { name: "Watch in a new tab" })).toBeVisible();
  expect(asked).toEqual([expect.stringContaining("youtube-nocookie.com/embed/abcDEF123_-")]);
});

test("one offer is open at a time, with its own buy button beside its terms", async ({
  page,
  startSite,
}) => {
  const { origin } = await startSite({ settings });
  const asked = await fakeOutsideHosts(page);
  const response = await visit(page, `${origin}/freesafetyinstructor`);
  expect(await response.text()).not.toMatch(/<(script|link)[^>]*js\.stripe\.com/);

  const open = page.locator("main details[open]");
  for (const [offer, button] of [
    [swimOffer, "buy_btn_swim"],
    [lifeguardOffer, "buy_btn_lifeguard"],
    [cprOffer, "buy_btn_cpr"],
  ]) {
    await page.locator(`#${offer.id} summary`).click();
    await expect(open).toHaveId(offer.id);
    await expect(open.locator("summary")).toBeInViewport();
    await expect(open.getByText(offerTerms(offer))).toBeVisible();
    await expect(open.getByRole("button", { name: `${button} pk_test_1` })).toBeVisible();
  }
  await expectAccessible(page);
  await open.locator("summary").click();
  await expect(open).toHaveCount(0);
  expect(asked).toEqual(["https://js.stripe.com/v3/buy-button.js"]);
});

test("a blocked buy button leaves a link to the form", async ({
  page,
  startSite,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_BLOCKED_BY_CLIENT/);
  const { origin } = await startSite({ settings });
  await page.route(/^https:/, (route) => route.abort("blockedbyclient"));
  const blocked = page.waitForEvent("requestfailed");
  await visit(page, `${origin}/freecprinstructor`);
  await blocked;
  await expect(page.locator("stripe-buy-button")).toHaveAttribute("buy-button-id", "buy_btn_free");
  await expect(page.getByRole("link", { name: "Reserve through our form" })).toHaveAttribute(
    "href",
    /offer=free-cpr-instructor/,
  );
});

test("an offer's page gives the price list's figures beside its own", async ({ page }) => {
  await page.goto("/freecprinstructor");
  const listed = (id, way) => formatMoney(unitPrice(findPriceRow(catalogue, id), way, 10));
  await expect(page.getByText("Without the offer our price list applies")).toContainText(
    `the course is ${listed("cpr-first-aid-instructor", "individual")}, and 10 tickets are ${listed("bls-cpr", "tickets")} each`,
  );
});
