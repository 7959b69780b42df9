import { tierMinimums } from "#content/price-tiers.ts";
import { priceRows } from "#content/prices.ts";
import { coursePath } from "#domain/catalogue/catalogue.ts";
import { valueOf } from "#domain/lead/lead.ts";
import { offerTitles } from "#domain/lead/subject.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { allLeads, sampleLead, staffCall } from "#scripts/lib/site-client.ts";
import { curriculum } from "#scripts/lib/starting-catalogue.ts";
import { linkMailed, signInWithKey } from "./support/desk.ts";
import { chooseType, company, control, fillDetails, submitButton } from "./support/form.ts";
import { expect, expectAccessible, hydrated, test, visit } from "./support/test.ts";

const amount = /(From )?\$\d[\d,]*(\.\d\d)?/;

/** Runs in the page: each link to the form that names an order, with the first amount in the part around it. */
function offersIn([html, part, pattern]) {
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  return [...main.querySelectorAll("a[href^='/contact-register?']")]
    .filter((link) => /course=|route=.*=\d/.test(link.getAttribute("href")))
    .flatMap((link) => {
      const around = link.closest(part);
      const shown = around?.textContent.replace(/No published.*/, "").match(pattern)?.[0];
      return around ? [{ href: link.getAttribute("href"), shown }] : [];
    });
}

/** Runs in the page: the price that a form shows, and the answers that it starts with. */
function formIn([html, pattern]) {
  const form = new DOMParser().parseFromString(html, "text/html").forms["contact-form"];
  return {
    shown: form.querySelector("[aria-live]").textContent.match(pattern)?.[0],
    answers: [...new FormData(form)].filter(([, value]) => value),
  };
}

const sources = {
  "course pages": [curriculum.courses.map(coursePath), "li, div:has(> p > .text-4xl)"],
  "a course's prices": [priceRows.map(({ id }) => `/pricing?course=${id}`), ".card"],
  "individual prices": [["/individual-pricing?view=prices"], "tr"],
  "the ticket chart": [["/instructor-pricing-chart"], "tr"],
  estimates: [
    priceRows.map(
      ({ id }, index) =>
        `/quote?${id}=${tierMinimums[index % tierMinimums.length]}&instructor=lifeguard-instructor`,
    ),
    "section[aria-label]",
  ],
};

for (const [name, [paths, part]] of Object.entries(sources))
  test(`each order from ${name} has the same amount on the form, the receipt and the desk`, async ({
    page,
    site,
  }) => {
    const request = page.request;
    const htmlOf = async (path) => (await request.get(path)).text();
    const orders = [];
    for (const path of paths)
      orders.push(...(await page.evaluate(offersIn, [await htmlOf(path), part, amount])));
    expect(orders.length).toBeGreaterThanOrEqual(Math.max(paths.length, 4));

    for (const { href, shown } of orders) {
      const form = await page.evaluate(formIn, [await htmlOf(href), amount]);
      const reply = await request.post("/contact-register", {
        headers: { "CF-Connecting-IP": crypto.randomUUID() },
        form: {
          ...sampleLead(1),
          email: `${crypto.randomUUID()}@example.com`,
          companyName: "Example Camp",
          certificationDate: "2047-06-01",
          ...Object.fromEntries(form.answers),
        },
      });
      const receipt = (await reply.text()).match(/Estimated total.*?>(\$[^<]+)/)?.[1];
      const reference = new URL(reply.url()).searchParams.get("ref");
      const cents = valueOf((await staffCall(site, `/api/leads/${reference}`)).lead);
      expect
        .soft([form.shown, receipt, cents ? formatMoney(cents) : undefined], href)
        .toEqual([shown, shown, shown]);
      await page.context().clearCookies();
    }
  });

const follow = (page, name) =>
  page.getByRole("link", { name }).locator("visible=true").first().click();
const forOne = { "Certification date": "2047-06-01" };

async function takeOffer(page, id) {
  await page.locator(`#${id} summary`).click();
  await page.locator(`#${id}`).getByRole("link", { name: "Request your place" }).click();
}

const walks = {
  "the free CPR offer": {
    words: ["$149.90", offerTitles["free-cpr-instructor"], "10 student tickets at $14.99"],
    from: "/freecprinstructor",
    async walk(page) {
      await follow(page, "Request your place");
    },
  },
  "the free lifeguard offer": {
    words: ["$599.95", offerTitles["free-lifeguard-instructor"], "5 student tickets at $119.99"],
    from: "/freesafetyinstructor",
    walk: (page) => takeOffer(page, "lifeguard-instructor"),
  },
  "the free swim offer, taken by an employer for two": {
    words: ["$1,098.95", offerTitles["free-swim-instructor-trainer"], "$599.95"],
    details: company,
    from: "/freesafetyinstructor",
    async walk(page) {
      await takeOffer(page, "swim-instructor");
      await chooseType(page, "employer");
      await control(page, "quoteLines.swim-instructor-trainer").fill("2");
      await page.locator("[value=published_instructor_to_you]").check();
    },
  },
  "the scouting offer": {
    words: ["$99", offerTitles.scouting],
    from: "/scoutingamericalifeguardpro",
    async walk(page) {
      await page.locator("main a[href*='offer=scouting']").first().click();
      await control(page, "courseInterest").selectOption("bloodborne_pathogens");
    },
  },
  "a course chosen on the form, whose kinds cost the same": {
    words: ["$299"],
    from: "/contact-register",
    async walk(page) {
      await control(page, "courseInterest").selectOption("cpr_first_aid_instructor");
    },
  },
  "the finder": {
    words: ["$479"],
    from: "/course-selection?goal=lifeguard&age=adult&for=lifeguard-youth-camp&card=new&water=lifeguard-waterfront",
    async walk(page) {
      await follow(page, "Register Now");
    },
  },
  "the onsite chart's own example": {
    words: ["$3,619"],
    details: company,
    from: "/onsite-group-pricing-chart",
    async walk(page) {
      await expect(page.getByText("$3,619 in all")).toBeVisible();
      await follow(page, "Schedule a Consultation");
      await page.locator("#contact-form").waitFor();
      await hydrated(page);
      await page.getByLabel("Add an exact course").selectOption("swimming-pool-lifeguard");
      await page.getByRole("button", { name: "Add", exact: true }).click();
      await page.keyboard.type("11");
    },
  },
};

for (const [name, { from, words, details = forOne, walk }] of Object.entries(walks))
  test(`${name} reads the same from the form to the desk`, async ({ page, startSite }) => {
    const site = await startSite();
    async function expectWords(locator) {
      for (const word of words) await expect(locator).toContainText(word);
    }

    await visit(page, site.origin + from);
    await walk(page);
    await expectWords(page.locator("#contact-form"));
    await fillDetails(page, details);
    await submitButton(page).click();
    const card = page.locator("section", { hasText: "What you asked for" });
    await expectWords(card);
    await expect(card).toContainText(`Estimated total ${words[0]}`);
    await expectAccessible(page);
    const receipt = await card.innerText();

    const mail = await linkMailed(site, /We have your request[^]*\/request\/\w+/);
    for (const word of words) expect(mail).toContain(word);
    await visit(page, mail.match(/http\S+\/request\/\w+/)[0]);
    expect(receipt).toContain(await card.innerText());

    const [{ reference }] = await allLeads(site);
    await signInWithKey(page, site, `/staff/leads/${reference}`);
    await expect(page.locator("main")).toContainText(words[0]);
  });

test("the form's price follows the offer's tick and the course", async ({ page }) => {
  await visit(page, "/freesafetyinstructor");
  await takeOffer(page, "lifeguard-instructor");
  const price = page.locator("#contact-form [aria-live]");
  await expect(price).toContainText("$599.95");
  await control(page, "offer").uncheck();
  await expect(price).toContainText("$499 per person");
  await control(page, "offer").check();
  await control(page, "courseInterest").selectOption("basic_water_safety");
  await expect(price).toContainText(/\$199.*The offer is for the Lifeguard Instructor course/);
});

test("an order with nobody on it shows no total", async ({ page }) => {
  await visit(page, "/contact-register?route=onsite&bls-cpr=6");
  await control(page, "quoteLines.bls-cpr").fill("");
  await expect(page.getByRole("group", { name: "Your quote" })).not.toContainText("$");
});
