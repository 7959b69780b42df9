import { testimonials } from "#content/testimonials.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { expect, test, visit } from "./support/test.ts";

const booking = (page) => page.getByRole("link", { name: /^Book a/ }).first();

test("the VIP offer has no header, and its button names the offer", async ({ page }) => {
  await visit(page, "/ClientAppreciation");
  await expect(page.getByRole("banner")).toHaveCount(0);
  await expect(page.locator("main .button-main")).toHaveAttribute(
    "href",
    registerHref({ offer: "customer-appreciation" }),
  );
});

test("in local mode, every testimonial shows its rating and samples are labeled", async ({
  page,
}) => {
  await visit(page, "/");
  await expect(page.getByRole("img", { name: /out of 5 stars/ })).toHaveCount(testimonials.length);
  await expect(page.getByText("Sample", { exact: true })).toHaveCount(
    testimonials.filter(({ sample }) => sample).length,
  );
});

test("with no outside service set, none is mentioned or linked", async ({ page }) => {
  await visit(page, "/privacy-policy");
  await expect(page.getByRole("main")).not.toContainText(/reCAPTCHA|Calendly|YouTube|Stripe/);
  await visit(page, "/instructor-mission");
  await expect(booking(page)).toHaveAttribute("href", /^\/contact-register\?.*in-house-instructor/);
});

test("a live site shows no samples, and names the services that it uses", async ({
  page,
  startSite,
}) => {
  const BOOKING_URL = "https://calendly.com/example/30min";
  const { origin } = await startSite({
    settings: {
      LOCAL_MODE: "false",
      BOOKING_URL,
      RECAPTCHA_SITE_KEY: "site-key",
      RECAPTCHA_SECRET_KEY: "secret-key",
      VIDEO_INFO: "https://vimeo.com/1",
      STRIPE_PUBLISHABLE_KEY: "pk_test_1",
      BUY_BUTTON_FREE_CPR: "buy_btn_1",
    },
  });
  await visit(page, origin);
  await expect(page.getByRole("figure")).toHaveCount(
    testimonials.filter(({ sample }) => !sample).length,
  );

  await visit(page, `${origin}/privacy-policy`);
  for (const service of ["reCAPTCHA", "Calendly", "YouTube", "Stripe"]) {
    await expect(page.getByRole("main")).toContainText(service);
  }

  await visit(page, `${origin}/instructor-mission`);
  await expect(booking(page)).toHaveAttribute("href", BOOKING_URL);
  await expect(booking(page)).toHaveAttribute("target", "_blank");
});
