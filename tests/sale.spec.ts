import { parse } from "csv-parse/sync";
import { allLeads, keyHeader, staffCall } from "#scripts/lib/site-client.ts";
import {
  button,
  issueOn,
  joinTeam,
  leadLinks,
  linkMailed,
  publishOn,
  send,
  signInWithKey,
  staffLink,
} from "./support/desk.ts";
import { field, fillDetails, submitButton } from "./support/form.ts";
import {
  doubleTap,
  expect,
  expectAccessible,
  heading,
  hydrated,
  phone,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

test("a camp goes from the estimate to an accepted quote, through a price rise, at one amount everywhere", async ({
  page: buyer,
  browser,
  startSite,
  receiveFrom,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/status of 400/);
  const site = await startSite();
  const receiver = await receiveFrom(site);
  await staffCall(site, "/api/destinations/1", { events: ["quote.accepted"] }, "PATCH");
  await publishOn(site, {
    w9: "https://example.com/w9.pdf",
    address: "1 Example Road, Austin, TX",
    issuer: "Example Council",
  });
  await buyer.setViewportSize(phone.viewport);
  await visit(buyer, `${site.origin}/quote?waterfront-lifeguard=24&lifeguard-recert=6`);
  await buyer.getByRole("link", { name: "Request onsite training" }).click();
  await fillDetails(buyer, { "Company name": "Example Camp", "Certification date": "2047-06-01" });
  await submitButton(buyer).click();
  await expect(buyer.getByText("Estimated total")).toContainText("$9,510");
  const [{ reference }] = await allLeads(site);

  const desk = await (await browser.newContext(phone)).newPage();
  await joinTeam(site, desk.context(), "Front Desk");
  await visit(desk, `${site.origin}/staff/leads/${reference}`);
  await desk.getByRole("link", { name: "Make Quote" }).tap();
  const line = (number) => desk.getByRole("listitem", { name: `Line ${number}` });
  await button(desk, "Make it 25").tap();
  await line(1).getByLabel("Discount").selectOption("Lowest Price Guarantee");
  await line(1).getByLabel("Their price").fill("$333.34");
  await expect(line(1).getByRole("option", { name: "Inflation Buster" })).toHaveCount(0);
  await line(2).getByLabel("Discount").selectOption("Inflation Buster");
  await line(2).getByLabel("Last year's price").fill("179");
  await button(desk, "Add Other Line").tap();
  await line(3).getByLabel("Description").fill("Travel <to the lake>");
  await desk.keyboard.press("Enter");
  await button(desk, "Issue Quote").tap();
  await expect(desk.getByRole("alert")).toContainText("Line 3: Enter the amount");
  // Tall enough that the bar at its foot covers no control.
  await desk.setViewportSize({ width: 390, height: 1600 });
  await expectAccessible(desk);
  await desk.reload();
  await line(3).getByLabel("Price each").fill("150");
  await doubleTap(button(desk, "Issue Quote"));
  const [amount, cents] = ["$7,366.85", 25 * 250_01 + 6 * 161_10 + 150_00];
  await expect(desk.getByRole("link", { name: `${reference}-1` })).toBeVisible();
  await desk.waitForTimeout(550);
  await button(desk, "E-mail It").tap();
  await expect(desk.getByText("Local mode keeps its e-mail on the Webhook page.")).toBeVisible();
  await expectAccessible(desk);

  await publishOn(
    site,
    { "waterfront-lifeguard.onsite.3": "340", "lifeguard-recert.onsite.1": "199" },
    1,
  );
  const reply = await visit(buyer, await linkMailed(site, /http\S+\/quotes\/\w+/));
  expect([
    reply.headers()["cache-control"],
    await buyer.locator("meta[name=robots]").getAttribute("content"),
  ]).toEqual(["no-store", "noindex"]);
  await expect(buyer.getByRole("article")).toContainText(
    /Example Camp.*1 Example Road.*\$250\.01.*Travel <to the lake>.*\$8,759.*−\$1,392\.15.*\$7,366\.85.*Not included.*W-9.*Refunds/,
  );
  await expectAccessible(buyer);
  for (const format of ["Letter", "A4"])
    expect(String(await buyer.pdf({ format })).match(/\/Type \/Page\b/g), format).toHaveLength(1);
  await button(buyer, "Accept Quote").click();
  await expect(buyer.getByLabel("Your name")).toHaveAccessibleDescription("Enter your name");
  await buyer.getByLabel("Your name").fill("Sample Buyer");
  await buyer.getByLabel("Purchase order number").fill("PO-1042");
  await button(buyer, "Accept Quote").dblclick();
  await expect(buyer.getByText(/By Sample Buyer.*PO-1042/)).toBeVisible();

  await expect(desk.getByRole("group", { name: "Status" })).toContainText(amount);
  await staffLink(desk, "Today").tap();
  await expect(desk.getByRole("list", { name: "Due" })).toContainText("Quote accepted");
  await staffLink(desk, "Reports").tap();
  await expect(desk.getByRole("definition").nth(2)).toHaveText(amount);
  const csv = await (
    await fetch(`${site.origin}/api/leads.csv`, {
      headers: keyHeader(site),
    })
  ).text();
  expect(parse(csv, { columns: true })).toMatchObject([
    { "Won amount": "7366.85", "Issued quote's total": "7366.85", "Purchase order": "PO-1042" },
  ]);
  await expect
    .poll(() => receiver.verified("quote.accepted"))
    .toMatchObject([{ lead: { wonCents: cents }, quote: { totalCents: cents } }]);
});

withAndWithoutScripts(({ javaScriptEnabled, open }) => {
  const checked = (page) => javaScriptEnabled && expectAccessible(page);

  test("a visitor corrects their address, is offered Pay now, and arranges the call from the e-mail", async ({
    page,
    startSite,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 404/);
    const site = await startSite();
    await publishOn(site, {
      "junior-lifeguard.link": "https://buy.stripe.com/abc",
      confirmed: "The payment link for Junior Lifeguard charges $125.",
    });
    await open(page, `${site.origin}/contact-register?type=individual&course=junior-lifeguard`);
    const mistyped = await fillDetails(page, {
      "Certification date": "2047-06-01",
      "Cell phone": "555-010-0199",
    });
    await submitButton(page).click();
    await expect(page.getByText("We will reply to")).toContainText(`${mistyped} or 555-010-0199`);
    const [before] = await allLeads(site);
    await expect(page.getByRole("link", { name: "Pay now" })).toHaveAttribute(
      "href",
      `https://buy.stripe.com/abc?client_reference_id=${before.reference}`,
    );
    const oldLink = await linkMailed(site, /http\S+\/request\/\w+/);
    await checked(page);

    await page.getByRole("link", { name: "Correct your answers" }).click();
    await expect(field(page, "Email")).toHaveValue(mistyped);
    if (javaScriptEnabled) await hydrated(page);
    await field(page, "Email").fill("right@example.com");
    await button(page, "Save Correction").click();
    await expect(page.getByText("Your correction is saved.")).toBeVisible();
    const { formSummary: _, updatedAt: __, ...unchanged } = before;
    expect(await allLeads(site)).toMatchObject([
      { ...unchanged, email: "right@example.com", revision: 2 },
    ]);
    await page.getByRole("link", { name: "Contact Us/Register" }).click();
    await expect(field(page, "Email")).toHaveValue("");

    await open(page, oldLink);
    await expect(heading(page)).toHaveText("This Link Has Ended");
    await page.context().clearCookies();
    const link = await linkMailed(site, new RegExp(`(?!${oldLink})http\\S+/request/\\w+`));
    expect(await (await open(page, link)).text()).not.toMatch(
      new RegExp(`right@|0199|${before.lastName}`),
    );
    await checked(page);
    await page.locator("[name=day]").nth(1).check();
    await page.locator("[name=slot-1]").first().check();
    await button(page, "Request This Time").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Add to Calendar" }).click(),
    ]);
    expect(download.suggestedFilename()).toBe("call.ics");
    if (javaScriptEnabled) {
      expectedErrors.push(/ERR_FAILED/);
      await page.route("**/request/*", (route) => route.abort(), { times: 1 });
      await button(page, "Cancel the Call").click();
      await expect(page.getByText("Your call was not cancelled")).toBeVisible();
    }
    await button(page, "Cancel the Call").click();
    await expect(page.getByText("Your call is cancelled.")).toBeVisible();
  });

  test("a page that was open when its quote was revised accepts nothing, and the new one does", async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 409/);
    const { reference } = await send(site, 40 + Number(javaScriptEnabled), {
      exactCourse: "junior-lifeguard",
    });
    await open(page, await issueOn(site, reference));
    // The link must not reach a later lead as its landing page.
    if (javaScriptEnabled)
      expect(await page.evaluate(() => JSON.parse(sessionStorage.landing))).toEqual({
        landingPage: "/quotes/",
      });
    const revised = await issueOn(site, reference);
    for (const outcome of ["This Quote Was Replaced", "This quote is accepted"]) {
      await page.getByLabel("Your name").fill("Sample Buyer");
      await button(page, "Accept Quote").click();
      await expect(page.getByRole("heading", { name: outcome })).toBeVisible();
      await checked(page);
      await open(page, revised);
    }
  });
});

test("what staff have typed into a lead is not shown to its visitor, whose correction is not called saved", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await visit(page, `${site.origin}/contact-register?type=contact`);
  await fillDetails(page);
  await submitButton(page).click();
  await page.getByRole("link", { name: "Correct your answers" }).click();
  await hydrated(page);
  const correction = page.url();
  const [{ reference }] = await allLeads(site);
  await staffCall(site, `/api/leads/${reference}`, { message: "Sounds unsure" }, "PATCH");
  await field(page, "City").fill("Waco");
  await button(page, "Save Correction").click();
  await expect(page.getByText("we have passed your change to them")).toBeVisible();
  expect(await allLeads(site)).toMatchObject([{ city: "Waco", message: "Sounds unsure" }]);
  expect(await (await visit(page, correction)).text()).not.toContain("Sounds unsure");
  await expect(heading(page)).toHaveText("This Page Has Expired");
});

test.describe("at the desk", () => {
  test("edits to a quote outlive a colleague's quote and a reload, and can then be issued", async ({
    page,
    startSite,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 409/);
    const site = await startSite();
    const { reference } = await send(site, 1, { exactCourse: "junior-lifeguard" });
    const [count, notice] = [page.getByLabel("Count", { exact: true }), page.getByRole("alert")];
    await signInWithKey(page, site, `/staff/leads/${reference}/quote`);
    await hydrated(page);
    await count.fill("3");
    await issueOn(site, reference);
    await button(page, "Issue Quote").click();
    await expect(notice).toContainText(`Quote ${reference}-1 was issued, for $125.`);
    await expect(count).toHaveValue("3");
    await expectAccessible(page);

    await visit(page, page.url());
    await expect(notice).toContainText(`Quote ${reference}-1 was issued`);
    await expect(count).toHaveValue("3");

    // The notice lets staff replace only the quote that it names.
    await issueOn(site, reference);
    await button(page, "Issue Quote").click();
    await expect(notice).toContainText(`Quote ${reference}-2 was issued`);
    await page.waitForTimeout(550);
    await button(page, "Issue Quote").click();
    await expect(page.getByRole("link", { name: `${reference}-3` })).toBeVisible();
    expect(await allLeads(site)).toMatchObject([{ latestQuote: { totalCents: 375_00 } }]);

    await page.waitForTimeout(550);
    await page.getByRole("link", { name: "Revise Quote" }).click();
    await expect(count).toHaveValue("3");
    await expect(notice).toHaveCount(0);

    await count.fill("4");
    await issueOn(site, reference);
    await visit(page, page.url());
    await button(page, "Discard My Edits").click();
    await expect(count).toHaveValue("3");
    await expect(notice).toHaveCount(0);

    const quote = await issueOn(site, reference);
    await visit(page, page.url());
    await count.fill("5");
    await fetch(quote, { method: "POST", body: new URLSearchParams({ name: "Sample Buyer" }) });
    await button(page, "Issue Quote").click();
    await expect(notice).toContainText(`Quote ${reference}-5 was accepted, for $375.`);
    await expect(count).toHaveValue("5");
  });

  test("edits to one lead's quote outlive work on another's", async ({ page, startSite }) => {
    const site = await startSite();
    const leads = [await send(site, 1), await send(site, 2)];
    const editors = leads.map(({ reference }) => `${site.origin}/staff/leads/${reference}/quote`);
    await signInWithKey(page, site);
    for (const editor of editors) {
      await visit(page, editor);
      await page.getByLabel("Count", { exact: true }).fill("7");
    }
    await visit(page, editors[0]);
    await expect(page.getByLabel("Count", { exact: true })).toHaveValue("7");
  });

  test("a gateway's error page leaves a form as it was typed", async ({
    page,
    startSite,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 502/);
    const site = await startSite();
    await signInWithKey(page, site, "/staff/leads/new");
    await hydrated(page);
    await page.getByLabel("First name").fill("Sample");
    await page.getByLabel("Cell phone").fill("202-555-0100");
    await page.route("**/new.data*", (route) => route.fulfill({ status: 502, body: "Down" }), {
      times: 1,
    });
    await button(page, "Add Lead").click();
    await expect(page.getByText("so that may not be saved")).toBeVisible();
    await expect(page.getByLabel("First name")).toHaveValue("Sample");
    await button(page, "Close").click();
    await page.waitForTimeout(550);
    await button(page, "Add Lead").click();
    await expect(heading(page)).toHaveText("Sample");
  });

  test("one person's leads can be changed together when the newest is held", async ({
    page,
    startSite,
  }) => {
    const site = await startSite();
    const { reference } = await send(site, 1);
    await send(site, 1, { city: "Waco", name: "A filled honeypot" });
    await signInWithKey(page, site, `/staff/leads?sameEmailAs=${reference}`);
    await expect(leadLinks(page)).toHaveText([/held/, /new/]);
    await page.getByLabel("Change many leads").selectOption("Follow up tomorrow");
    await button(page, "All That Match").click();
    await expect(heading(page)).toHaveText("Follow up tomorrow: 2 leads");
  });
});
