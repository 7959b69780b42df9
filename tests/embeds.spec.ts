import { Response } from "miniflare";
import { field, fillDetails, leadsOf, submitButton } from "./support/form.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

const settings = {
  BOOKING_URL: "https://calendly.com/example/30min",
  RECAPTCHA_SITE_KEY: "site-key",
  RECAPTCHA_SECRET_KEY: "secret-key",
  VIDEO_INFO: "https://youtu.be/aaaaaaaaaaa",
  VIDEO_FREE_CPR: "https://vimeo.com/1",
  VIDEO_FREE_SAFETY: "https://youtu.be/bbbbbbbbbbb",
  STRIPE_PUBLISHABLE_KEY: "pk_test_1",
  BUY_BUTTON_FREE_CPR: "buy_btn_1",
  BUY_BUTTON_CPR_INSTRUCTOR: "buy_btn_2",
  BUY_BUTTON_LIFEGUARD_INSTRUCTOR: "buy_btn_3",
  BUY_BUTTON_SWIM_INSTRUCTOR: "buy_btn_4",
};

// Each fake loads what the real service is documented to load.
const scripts = {
  "https://www.google.com/recaptcha/api.js": `
    const waiting = [];
    window.grecaptcha = { ready: (callback) => waiting.push(callback) };
    document.head.append(Object.assign(document.createElement("script"), { src: "https://www.gstatic.com/recaptcha/main.js", onload: () => waiting.forEach((callback) => callback()) }));`,
  "https://www.gstatic.com/recaptcha/main.js": `
    document.body.append(Object.assign(document.createElement("iframe"), { src: "https://www.google.com/recaptcha/anchor", hidden: true }));
    grecaptcha.execute = async (key, { action }) => {
      await fetch("https://www.google.com/recaptcha/clr", { mode: "no-cors" });
      return [key, action, crypto.randomUUID()].join();
    };`,
  "https://js.stripe.com/v3/buy-button.js": `
    customElements.define("stripe-buy-button", class extends HTMLElement {
      connectedCallback() {
        this.append(Object.assign(document.createElement("iframe"), { title: "Buy", src: "https://js.stripe.com/frame?" + this.getAttribute("buy-button-id") }));
      }
    });`,
};

/** Google's verifier: a token passes once. */
function verifier() {
  const spent = new Set();
  return async (request) => {
    const { secret, response: token } = Object.fromEntries(await request.formData());
    const [key, action] = token.split(",");
    const isGood = secret === "secret-key" && key === "site-key" && !spent.has(token);
    spent.add(token);
    return Response.json(
      isGood
        ? { success: true, score: 0.9, action, hostname: "127.0.0.1" }
        : { success: false, "error-codes": ["timeout-or-duplicate"] },
    );
  };
}

const withEmbeds = test.extend({
  embedSite: async ({ startSite }, use) =>
    use(await startSite({ settings, outboundService: verifier() })),
  baseURL: ({ embedSite }, use) => use(embedSite.origin),
  outside: [
    async ({ context }, use) => {
      const requests = [];
      await context.route(/^https:/, (route) => {
        const url = route.request().url();
        requests.push({ url, referer: route.request().headers().referer });
        const script = scripts[url.split("?")[0]];
        return route.fulfill(
          script
            ? { contentType: "text/javascript", body: script }
            : { contentType: "text/html", body: "<title>Fake</title>" },
        );
      });
      await use(requests);
    },
    { auto: true },
  ],
});

// A violation is a console error, which fails the test.
withEmbeds(
  "every embed loads under the policy of the first page, and only when it is needed",
  async ({ page, outside, embedSite }) => {
    const asked = (pattern) =>
      expect
        .poll(() => outside.filter(({ url }) => pattern.test(url)).map(({ referer }) => referer))
        .not.toEqual([]);

    await visit(page, "/sitemap");
    await page.waitForLoadState("networkidle");
    expect(outside).toEqual([]);

    for (const [path, player] of [
      ["/info", /youtube-nocookie.*aaaa/],
      ["/freecprinstructor", /player.vimeo/],
      ["/freesafetyinstructor", /youtube-nocookie.*bbbb/],
    ]) {
      await page.locator(`main a[href='${path}']`).click();
      await page
        .getByRole("main")
        .locator("a[href*='youtube.com/watch'], a[href*='vimeo.com/']")
        .first()
        .click();
      await asked(player);
      expect(outside.find(({ url }) => player.test(url)).referer).toBe(`${embedSite.origin}/`);
      await page.getByRole("link", { name: "Sitemap" }).click();
    }
    await asked(/js.stripe.com\/frame/);
    expect(outside.filter(({ url }) => url.includes("recaptcha"))).toEqual([]);

    await page.getByRole("link", { name: "Contact Us/Register" }).click();
    await page.locator("[name=formType][value=contact]").check();
    const email = await fillDetails(page, {
      "First name": "Mary Ann",
      "Last name": "Peña",
      Email: "mary+camp@example.com",
      "Cell phone": "555 010 0199",
    });
    await submitButton(page).click();
    await asked(
      /calendly.com\/example\/30min\?name=Mary%20Ann%20Pe%C3%B1a&email=mary%2Bcamp%40example.com&a1=555%20010%200199&embed_type=Inline/,
    );
    await expect(page.getByTitle("Booking calendar")).toHaveCSS("height", "700px");
    expect(await leadsOf(embedSite, email)).toMatchObject([{ botCheck: "passed" }]);
    await expectAccessible(page);
  },
);

withEmbeds(
  "a failed form leads on to the calendar and back, and its retry has a fresh token",
  async ({ page, embedSite, expectedErrors }) => {
    expectedErrors.push(/status of 503/);
    const tokens = [];
    page.on(
      "request",
      (request) =>
        request.url().endsWith("/api/contact") &&
        tokens.push(request.postDataJSON().recaptchaToken),
    );
    await page.route("**/api/contact", (route) => route.fulfill({ status: 503, body: "Down" }), {
      times: 1,
    });
    await visit(page, "/contact-register?type=contact");
    const email = await fillDetails(page);
    await submitButton(page).click();

    await page.getByRole("link", { name: "Book a Call Without the Form" }).click();
    await expect(page.getByRole("heading", { name: "Your form was not sent" })).toBeVisible();
    await expect(page.getByTitle("Booking calendar")).toHaveAttribute("src", /name=Pat%20Rivera/);
    await page.getByRole("button", { name: "Back to Form" }).click();
    await expect(field(page, "Email")).toHaveValue(email);

    await submitButton(page).click();
    await expect(page).toHaveURL(/schedule/);
    expect(new Set(tokens).size).toBe(2);
    expect(await leadsOf(embedSite, email)).toMatchObject([{ botCheck: "passed" }]);
  },
);

withEmbeds(
  "a bot script that never loads ends 'Verifying...' within 5 s, and the lead is held",
  async ({ page, embedSite }) => {
    await page.route("**/recaptcha/api.js*", () => {});
    await page.clock.install();
    await page.goto("/contact-register?type=contact", { waitUntil: "commit" });
    await page.locator("script[src*=recaptcha]").waitFor({ state: "attached" });
    const email = await fillDetails(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    await submitButton(page).click();
    await expect(page.getByRole("button", { name: "Verifying..." })).toBeDisabled();
    await page.clock.runFor(5000);
    await expect.poll(() => leadsOf(embedSite, email, "held")).toHaveLength(1);
  },
);
