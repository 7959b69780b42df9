import { partsPath } from "#domain/site/parts.ts";
import { minute } from "#domain/time/durations.ts";
import { issueOn, linkMailed, publishOn } from "./support/desk.ts";
import { chooseType, field, fillDetails, leadsOf, submitButton } from "./support/form.ts";
import { goBy, menuLink, noConnection, realLoads } from "./support/moving.ts";
import {
  expect,
  heading,
  holdRequests,
  holdScripts,
  hydrated,
  prefetched,
  test,
  turnOnSaveData,
  visit,
} from "./support/test.ts";

const junior = "/course/lifeguard/junior-lifeguard";
const juniorForm = "/contact-register?type=individual&course=junior-lifeguard";
const newPrice = { "junior-lifeguard.individual": "140" };
const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));
const linkTo = (page, path) => page.locator(`main a[href='${path}']:visible`).first();
const footerLink = (page, path) => page.locator(`footer a[href='${path}']`).first();

async function expectAt(page, path, name) {
  await expect(menuLink(page, name)).toHaveAttribute("aria-current", "page");
  await expect(page).toHaveURL(path);
}

test("each anchor's entry has its own place", async ({ page }) => {
  await visit(page, "/privacy-policy");
  const places = [];
  for (const anchor of ["#section-2", "#section-5"]) {
    await linkTo(page, anchor).focus();
    await page.evaluate(() => scrollBy(0, 40));
    places.unshift(await scrollOf(page));
    await linkTo(page, anchor).dispatchEvent("click");
    await expect(page.locator(anchor)).toBeInViewport();
  }
  const last = await scrollOf(page);
  expect(new Set([...places, last]).size).toBe(3);
  for (const place of places) {
    await page.goBack();
    await expect.poll(() => scrollOf(page)).toBe(place);
  }
  await goBy(page, 2);
  await expect.poll(() => scrollOf(page)).toBe(last);
});

test("a slow link shows a bar within 200 ms, until its page comes", async ({ page }) => {
  const release = await holdRequests(page, `**${partsPath}/faq`);
  await visit(page, "/about");
  await menuLink(page, "FAQ").click();
  const barWidth = () =>
    page.evaluate(() => {
      // By the animation's own clock, which a busy machine cannot slow.
      for (const animation of document.body.getAnimations({ subtree: true }))
        Object.assign(animation, { playbackRate: 0, currentTime: 200 });
      const { content, scale } = getComputedStyle(document.body, "::before");
      return content === "none" ? 0 : Number.parseFloat(scale);
    });
  expect(await barWidth()).toBeGreaterThan(0.1);
  release();
  await expectAt(page, "/faq", "FAQ");
  expect(await barWidth()).toBe(0);
});

test("a second link wins over a first that is still loading", async ({ page }) => {
  await turnOnSaveData(page);
  const release = await holdRequests(page, `**${partsPath}/faq`);
  await visit(page, "/about");
  await menuLink(page, "FAQ").click();
  await menuLink(page, "Blog").click();
  await expectAt(page, "/blog", "Blog");
  release();
  await prefetched(page, "/faq");
  await expectAt(page, "/blog", "Blog");
  await page.goBack();
  await expectAt(page, "/about", "About Us");
});

test("an anchor that is pressed while Back is loading leaves the address and the page agreed", async ({
  page,
}) => {
  await turnOnSaveData(page);
  const release = await holdRequests(page, `**${partsPath}/about`);
  await visit(page, "/about");
  await menuLink(page, "Select Your Course").click();
  await expectAt(page, "/courses", "Select Your Course");
  await page.goBack();
  await page.locator("main a[href^='#']").first().click();
  release();
  await expectAt(page, /\/about/, "About Us");
});

test.describe("with no signal", () => {
  test.beforeEach(async ({ page, expectedErrors }) => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await turnOnSaveData(page);
    await visit(page, "/about");
  });

  test("a link leaves the page, says why, and works once the signal is back", async ({
    page,
    context,
  }) => {
    await context.setOffline(true);
    await menuLink(page, "FAQ").click();
    await expect(noConnection(page)).toBeVisible();
    await expectAt(page, "/about", "About Us");
    await context.setOffline(false);
    await expect(noConnection(page)).toBeHidden();
    await menuLink(page, "FAQ").click();
    await expectAt(page, "/faq", "FAQ");
  });

  test("Back shows a page that was fetched, however old", async ({ page, context }) => {
    await menuLink(page, "FAQ").click();
    await expectAt(page, "/faq", "FAQ");
    await menuLink(page, "Blog").click();
    await expectAt(page, "/blog", "Blog");
    await page.clock.setFixedTime(Date.now() + 10 * minute);
    await context.setOffline(true);
    await page.goBack();
    await expectAt(page, "/faq", "FAQ");
  });

  test("Back to any other is undone, though one anchor was followed twice", async ({
    page,
    context,
  }) => {
    await footerLink(page, "/privacy-policy").click();
    await linkTo(page, "#section-2").click();
    await linkTo(page, "#section-2").click();
    await context.setOffline(true);
    await goBy(page, -2);
    await expect(noConnection(page)).toBeVisible();
    await expect(page).toHaveURL("/privacy-policy#section-2");
    await expect(heading(page)).toHaveText(/Privacy/);
    await context.setOffline(false);
    await goBy(page, -2);
    await expectAt(page, "/about", "About Us");
  });
});

test("a section is as it was left, for that entry alone", async ({ page }) => {
  const sections = page.locator("main details");
  const opened = () => sections.evaluateAll((all) => all.map(({ open }) => open).slice(0, 2));
  async function follow(path) {
    await footerLink(page, "/sitemap").click();
    await linkTo(page, path).click();
    await expect(page).toHaveURL(path);
  }
  await visit(page, junior);
  for (const index of [0, 1]) await sections.nth(index).locator("summary").click();
  for (const path of ["/course/lifeguard/lifeguard-deep-pool", junior]) {
    await follow(path);
    expect(await opened()).toEqual([true, false]);
  }
  await goBy(page, -4);
  await expect.poll(opened).toEqual([false, true]);
  await page.reload();
  await expect.poll(opened).toEqual([false, true]);
});

test("a course's address with a space after it opens the course", async ({ page }) => {
  expect((await visit(page, `${junior}%20`)).status()).toBe(200);
  await expect(heading(page)).toHaveText(/Junior Lifeguard/);
});

test("Enter on a link to the present page puts the focus on its heading", async ({ page }) => {
  await visit(page, "/privacy-policy");
  await footerLink(page, "/privacy-policy").press("Enter");
  await expect(heading(page)).toBeFocused();
  await expect(heading(page)).toBeInViewport();
});

for (const [when, options, prepare] of [
  ["without scripts", { javaScriptEnabled: false }],
  ["in an old browser", {}, () => delete Array.prototype.toSorted],
])
  test(`the header shows the phone and the e-mail ${when}`, async ({ browser, site }) => {
    await using page = await browser.newPage(options);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site.origin);
    const shown = await page.locator("header drawn-text").evaluateAll((all) =>
      all.map((text) => {
        const { content, visibility } = getComputedStyle(text, "::before");
        return visibility === "visible" && text.clientWidth > 50 && content;
      }),
    );
    expect(shown).toEqual([expect.stringMatching(/555/), expect.stringMatching(/@/)]);
  });

test.describe("when a price is published while a tab is open", () => {
  test("a page opened a minute later has it, and its visitor hears of no change", async ({
    page,
    startSite,
  }) => {
    const site = await startSite();
    await visit(page, site.origin + junior);
    const register = page.getByRole("link", { name: "Register Now" }).first();
    await prefetched(page, await register.getAttribute("href"));
    await publishOn(site, newPrice);
    await page.clock.setFixedTime(Date.now() + minute);
    const loads = realLoads(page);
    await register.click();
    await expect(page.getByText("$140", { exact: true })).toBeVisible();
    expect(loads).toEqual([]);
    await hydrated(page);
    await fillDetails(page, { "Certification date": "2047-06-01" });
    await submitButton(page).click();
    await expect(heading(page)).toHaveText("Schedule Your Appointment");
    await expect(page.getByText("A price changed")).toHaveCount(0);
  });

  test("a part of the new edition drops those of the old", async ({ page, startSite }) => {
    const site = await startSite();
    await turnOnSaveData(page);
    await page.clock.setFixedTime(Date.now());
    await visit(page, `${site.origin}/sitemap`);
    await linkTo(page, junior).click();
    await expect(page.getByText("$125").first()).toBeVisible();
    await publishOn(site, newPrice);
    await menuLink(page, "FAQ").click();
    await expectAt(page, /faq/, "FAQ");
    await page.goBack();
    await expect(page.getByText("$140").first()).toBeVisible();
  });
});

test.describe("a stale page corrects itself", () => {
  /** Opens a page as a data centre with an old copy would serve it. Gives what lets the correction through. */
  async function openStale(page, site, path) {
    const old = await fetch(site.origin + path);
    const headers = {
      "Content-Type": "text/html",
      "Content-Security-Policy": old.headers.get("Content-Security-Policy"),
      "Server-Timing": "stale",
    };
    const body = await old.text();
    await publishOn(site, { ...newPrice, announcement: "Spring classes are open" });
    await page.route(site.origin + path, (route) => route.fulfill({ headers, body }));
    const release = await holdRequests(page, `**${partsPath}/**`);
    await page.goto(site.origin + path);
    return async () => {
      release();
      await expect(page.getByText("Spring classes are open")).toBeVisible();
    };
  }

  test("and keeps what is open and focused", async ({ page, startSite }) => {
    const correct = await openStale(page, await startSite(), junior);
    const section = page.locator("main details").nth(1);
    await section.locator("summary").press("Enter");
    await correct();
    await expect(page.getByText("$140").first()).toBeVisible();
    await expect(page.getByText("$125")).toHaveCount(0);
    await expect(section).toHaveAttribute("open");
    await expect(section.locator("summary")).toBeFocused();
  });

  for (const isEarly of [false, true])
    test(`and keeps what is typed, ${isEarly ? "before" : "after"} the form's code has come`, async ({
      page,
      startSite,
    }) => {
      const releaseScripts = await holdScripts(page);
      const correct = await openStale(page, await startSite(), juniorForm);
      const start = () => Promise.all([releaseScripts(), hydrated(page)]);
      if (!isEarly) await start();
      await page.getByText("Your employer's details").click();
      await field(page, "Message or notes").fill("Half a");
      await correct();
      await start();
      await expect(page.getByText("$140", { exact: true })).toBeVisible();
      await page.keyboard.type(" thought");
      await expect(field(page, "Message or notes")).toHaveValue("Half a thought");
      await expect(field(page, "Employer business name")).toBeVisible();
    });
});

test("neither Back nor a link leaves a form that is being sent", async ({ page }) => {
  const release = await holdRequests(page, "**/api/contact");
  await visit(page, "/about");
  await menuLink(page, "Contact & Register").click();
  await chooseType(page, "contact");
  await hydrated(page);
  await fillDetails(page);
  await submitButton(page).click();
  const sending = page.getByRole("button", { name: "Submitting..." });
  await expect(sending).toBeVisible();
  await menuLink(page, "FAQ").click();
  await page.evaluate(async () => {
    const moved = () => new Promise((done) => addEventListener("popstate", done, { once: true }));
    history.back();
    await moved();
    await moved();
  });
  await expectAt(page, "/contact-register", "Contact & Register");
  await expect(sending).toBeVisible();
  release();
  await expect(heading(page)).toHaveText("Schedule Your Appointment");
});

test("a private page has no part, is never fetched ahead, and is entered and left by a real load", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await visit(page, juniorForm);
  const email = await fillDetails(page, { "Certification date": "2047-06-01" });
  await submitButton(page).click();
  await expect(heading(page)).toHaveText("Schedule Your Appointment");
  const [{ reference }] = await leadsOf(site, email);
  const links = [
    `/contact-register/schedule?ref=${reference}`,
    `/contact-register/correct?ref=${reference}`,
    await linkMailed(site, new RegExp(`(?<=${reference}[^]*)/request/\\w+`)),
    await issueOn(site, reference),
    "/staff/sign-in",
  ].map((link) => link.replace(site.origin, ""));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));

  for (const link of links) {
    expect((await page.request.get(partsPath + link)).status()).toBe(404);
    await visit(page, "/about");
    // Every page of ours that links to a private one is private itself, but an announcement may.
    await menuLink(page, "Blog").evaluate((blog, href) => (blog.href = href), link);
    await menuLink(page, "Blog").focus();
    const loads = realLoads(page);
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await hydrated(page);
    expect(asked.filter((url) => url === site.origin + link)).toHaveLength(1);

    // A quote and the desk have no menu, so each is given the same link.
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("afterbegin", "<a id=out href=/faq>Out</a>"),
    );
    await page.locator("#out").press("Enter");
    await expectAt(page, "/faq", "FAQ");
    expect(loads).toEqual([link.split("?")[0], "/faq"]);
  }
});
