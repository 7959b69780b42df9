import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { followUpOn, isoOf } from "#domain/staff/work.ts";
import { day } from "#domain/time/durations.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { copyLeadSql } from "#scripts/lib/many-leads.ts";
import { allLeads, staffCall } from "#scripts/lib/site-client.ts";
import {
  button,
  drop,
  expectSaved,
  joinTeam,
  leadLinks,
  send,
  signInWithKey,
  staffLink,
  timeline,
} from "./support/desk.ts";
import {
  doubleTap,
  expect,
  expectAccessible,
  heading,
  hydrated,
  phone,
  test,
  visit,
} from "./support/test.ts";

const latency = 800;
const row = (page, name) => page.getByRole("listitem", { name });
const rowsIn = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Sooner than any reply can have come. */
const atOnce = { timeout: latency - 200 };

async function onSlowPhone(browser, site, name, errors) {
  const context = await browser.newContext(phone);
  await joinTeam(site, context, name);
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(String(error)));
  await visit(page, `${site.origin}/staff`);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  return page;
}

/** Where each control is on the screen, and what it says. */
const layoutOf = (page) =>
  page
    .locator("main :is(a, button, summary)")
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && !control.closest("[role=status]"))
        .map((control) => Math.round(control.getBoundingClientRect().top)),
    );

test("two people do a day's work at once, on phones with a slow line", async ({
  browser,
  startSite,
}) => {
  test.slow();
  const site = await startSite();
  const camp = await send(site, 1, {
    formType: "employer",
    companyName: "Example Camp",
    trainingMethod: "instructor_to_you",
    pricingMethod: "published_instructor_to_you",
    quoteLines: { "waterfront-lifeguard": 25 },
    attribution: { utm_campaign: "spring" },
  });
  const overdue = await send(site, 2, {
    exactCourse: "junior-lifeguard",
    email: "visitor2@gmial.com",
  });
  await staffCall(
    site,
    `/api/leads/${overdue.reference}`,
    { nextActionAt: new Date(Date.now() - 2 * day).toISOString() },
    "PATCH",
  );
  await send(site, 3);
  const errors = [];
  const [one, two] = await Promise.all(
    ["Desk One", "Desk Two"].map((name) => onSlowPhone(browser, site, name, errors)),
  );
  await expect(rowsIn(one, "Due")).toHaveText([
    /Overdue.*Visitor2.*\$125.*Junior Lifeguard.*Springfield, IL.*by Jun 1/,
  ]);
  await expect(rowsIn(one, "Untouched")).toHaveText([
    /Waiting.*Example Camp.*\$7,475/,
    /Waiting.*Visitor3(?!.*\$)/,
  ]);

  let [winner, loser] = [one, two];
  await test.step("both take the camp, and only one gets it", async () => {
    await Promise.all([one, two].map((page) => button(row(page, "Example Camp"), "Take").tap()));
    await Promise.all(
      [one, two].map((page) => expect(row(page, "Example Camp")).toContainText("Yours", atOnce)),
    );
    await Promise.all(
      [one, two].map((page) =>
        expect(page.getByText(/^Saved\.|assigned this lead first/)).toBeVisible(),
      ),
    );
    if (await one.getByText("assigned this lead first").isVisible()) [winner, loser] = [two, one];
    await expect(loser.getByText("assigned this lead first")).toBeVisible();
    await expect(row(loser, "Example Camp")).toContainText(
      winner === one ? "Desk One" : "Desk Two",
    );
    await button(loser, "Close").tap();
  });

  await test.step("a new lead appears, is counted in the title, and moves nothing", async () => {
    const before = await layoutOf(loser);
    await send(site, 4);
    await expect(rowsIn(loser, "Just in")).toHaveText([/Visitor4/], { timeout: 10_000 });
    await expect(loser).toHaveTitle(/^\(1\) Today/);
    expect((await layoutOf(loser)).slice(0, before.length)).toEqual(before);
  });

  async function workTheList(page) {
    const due = row(page, "Visitor2");
    const top = async () =>
      (await row(page, "Visitor3").boundingBox()).y + (await page.evaluate(() => scrollY));
    const before = await top();
    await doubleTap(button(due, "No Answer"));
    await expect(button(due, "Tomorrow")).toHaveAttribute("aria-pressed", "true", atOnce);
    await page.waitForTimeout(550);
    await button(due, "Next Week").tap();
    await expect(button(due, "Next Week")).toHaveAttribute("aria-pressed", "true", atOnce);
    await button(page, "Undo").tap();
    await expect(button(due, "Tomorrow")).toHaveAttribute("aria-pressed", "true", atOnce);
    await expectSaved(page);
    expect(await top()).toBe(before);

    await due.getByRole("link", { name: "Visitor2" }).tap();
    await page.getByRole("link", { name: "Edit" }).tap();
    await page.getByLabel("Email", { exact: true }).fill("visitor2@gmail.com");
    await doubleTap(button(page, "Save Changes"));
    await expect(page.getByRole("link", { name: "E-mail" })).toHaveAttribute(
      "href",
      new RegExp(`^mailto:visitor2@gmail.com\\?subject=Your.*${overdue.reference}`),
    );

    await staffLink(page, "Today").tap();
    await page.getByRole("link", { name: "Add a Lead" }).tap();
    await page.getByLabel("First name").fill("Caller");
    await page.getByLabel("Cell phone").fill("(512) 555-0100");
    await doubleTap(button(page, "Add Lead"));
    await expect(heading(page)).toHaveText("Caller");
    await page.waitForTimeout(550);
    await drop(page, "Lost");
    await doubleTap(button(page, "Timing"));
    await expect(timeline(page).first()).toContainText("to lost: Timing", atOnce);
    await expectSaved(page);
  }

  async function closeTheSale(page) {
    await page.getByRole("link", { name: "Mine" }).tap();
    await expect(rowsIn(page, "Untouched")).toHaveText([/Example Camp/]);
    await page.getByRole("link", { name: "Example Camp" }).tap();
    const note = page.getByLabel("Add a note");
    await button(page, "Reached").tap();
    await note.fill("Wants June");
    await button(page, "Add Note").tap();
    await note.fill("Typed on");
    await drop(page, "Won");
    await expect(page.getByLabel("Amount won")).toHaveValue("7475");
    await page.getByLabel("Amount won").fill("$7,000");
    await button(page, "Mark Won").tap();
    await expect(timeline(page).first()).toContainText(/to won: \$7,000.*Saving…/, atOnce);
    await expect(note).toHaveValue("Typed on");
    // Leaving at once loses nothing, and brings back only what was never sent.
    await page.getByRole("link", { name: "Back to today" }).tap();
    await expect(page).toHaveURL(/\?mine/);
    await expect(heading(page)).toHaveText("Today");
    await page.goBack();
    await expect(timeline(page)).toHaveText([
      /won/,
      /Wants June/,
      /contacted/,
      /reached/,
      /assigned/,
      /sent the form/,
    ]);
    await expect(note).toHaveValue("Typed on");
    await expect(page.getByText("Saving…")).toHaveCount(0);
  }

  await Promise.all([workTheList(loser), closeTheSale(winner)]);

  await staffLink(winner, "Reports").tap();
  await expect(winner.getByRole("row", { name: /^spring/ })).toContainText(/1\s*1\s*\$7,000/);
  await winner
    .getByRole("row", { name: /^spring/ })
    .getByRole("link", { name: "$7,000" })
    .tap();
  await expect(leadLinks(winner)).toHaveText([/Example Camp.*\$7,000/]);
  expect(await allLeads(site)).toMatchObject([
    { firstName: "Caller", source: "Phone call", status: "lost", lostReason: "Timing" },
    { status: "new" },
    { status: "new" },
    {
      email: "visitor2@gmail.com",
      nextActionAt: isoOf(followUpOn(addDays(officeDay(Date.now()), 1))),
    },
    { reference: camp.reference, status: "won", wonCents: 7000_00 },
  ]);
  expect(errors).toEqual([]);
});

test("a stale page overwrites nothing, and a deleted lead gives the text back", async ({
  page,
  startSite,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[49]/);
  const site = await startSite();
  const { reference } = await send(site, 1);
  const path = `/api/leads/${reference}`;
  await page.route("**/api/desk/pulse*", () => {});
  await signInWithKey(page, site, `/staff/leads/${reference}`);
  await hydrated(page);

  await staffCall(site, path, { status: "won", wonCents: 100 }, "PATCH");
  await button(page, "contacted").click();
  await expect(page.getByText("A colleague marked this lead as won first.")).toBeVisible();
  await expect(page.locator("summary[aria-current]")).toHaveText("Won");
  await button(page, "Close").click();

  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("City").fill("Dallas");
  await staffCall(site, path, { city: "Waco", state: "TX" }, "PATCH");
  await button(page, "Save Changes").click();
  await expect(page.getByLabel("City")).toHaveAccessibleDescription(/changed this to “Waco”/);
  await expectAccessible(page);
  await button(page, "Save Changes").click();
  await expect(timeline(page).first()).toContainText("City: from Waco to Dallas");
  expect((await allLeads(site))[0]).toMatchObject({ city: "Dallas", state: "TX", status: "won" });

  await staffCall(site, path, undefined, "DELETE");
  await page.getByLabel("Add a note").fill("Long and careful");
  await button(page, "Add Note").click();
  await expect(heading(page)).toHaveText("Lead not found");
  await expect(page.getByRole("status").filter({ hasText: "Not saved" })).toContainText(
    /may have been deleted.*Long and careful/,
  );
});

test("a newcomer fills the desk, finds their place again, exports, changes many, erases a person and empties it", async ({
  page,
  context,
  startSite,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/status of 401/);
  const site = await startSite();
  await signInWithKey(page, site);
  for (const name of ["Reports", "Inbox", "Today"]) {
    await staffLink(page, name).click();
    await expect(heading(page)).toHaveText(name);
    await expectAccessible(page);
  }
  await button(page, "Add Made-Up Leads").click();
  await expect(rowsIn(page, "Due").first()).toContainText("Sample Lead");
  await expectAccessible(page);
  await staffLink(page, "Reports").click();
  await page.getByText("As a table").click();
  await expectAccessible(page);

  await staffLink(page, "Inbox").click();
  await page.getByLabel("Status").selectOption("Lost");
  await expect(page).toHaveURL(/status=lost/);
  const lost = await allLeads(site, "status=lost");
  async function exported(press) {
    const [download] = await Promise.all([page.waitForEvent("download"), press.click()]);
    return readFileSync(await download.path());
  }
  const countIn = (csv) => parse(csv, { bom: true, columns: true }).length;
  expect(countIn(await exported(button(page, "Export CSV")))).toBe(lost.length);
  await context.clearCookies();
  await button(page, "Export CSV").click();
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In").click();
  expect(countIn(await exported(page.getByRole("link", { name: "Download it now" })))).toBe(
    lost.length,
  );

  await page.getByRole("link", { name: "Next Page" }).click();
  await expect(page).toHaveURL(/cursor/);
  await page.getByText("More filters").click();
  await expectAccessible(page);
  await page.getByText("More filters").click();
  const ticks = page.getByRole("checkbox", { name: /^Tick Sample/ });
  await ticks.nth(29).check();
  await leadLinks(page).nth(30).scrollIntoViewIfNeeded();
  const placeOf = () => page.evaluate(() => [location.search, scrollY]);
  const place = await placeOf();
  expect(place[1]).toBeGreaterThan(500);
  for (const leave of [
    () => page.getByRole("link", { name: "Back to the inbox" }).click(),
    async () => {
      await page.getByText("Delete This Lead").click();
      await button(page, "Yes, Delete It").click();
    },
  ]) {
    await leadLinks(page).nth(30).click();
    await expect(timeline(page).first()).toBeVisible();
    await leave();
    await expect(ticks.nth(29)).toBeChecked();
    expect(await placeOf()).toEqual(place);
  }

  await page.getByLabel("Change many leads").selectOption("Mark as contacted");
  await button(page, "All That Match").click();
  await button(page, `Yes, Change ${lost.length - 1}`).click();
  await expect(heading(page)).toHaveText(`Changed ${lost.length - 1} leads`);
  expect(await allLeads(site, "status=lost")).toEqual([]);

  const [{ reference }] = await allLeads(site, "q=sample3@example.com");
  await visit(page, `${site.origin}/staff/leads/${reference}`);
  await expect(rowsIn(page, "Leads with the same e-mail address")).toHaveCount(1);
  await drop(page, "Lost");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Download or erase" }).click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await expectAccessible(page);
  expect(JSON.parse(await exported(button(page, "Download"))).leads).toHaveLength(2);
  await button(page, "Erase…").click();
  await button(page, "Yes, Erase").click();
  await expect(page.getByText("Erased 2 leads.")).toBeVisible();

  await staffLink(page, "Today").click();
  await button(page, "Remove Made-Up Leads").click();
  await expect(page.getByText("Nobody is waiting.")).toBeVisible();
  expect(await allLeads(site)).toEqual([]);
});

test("a change to more leads than one request takes goes on by itself", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await send(site, 1);
  await (await site.miniflare.getD1Database("DB")).prepare(copyLeadSql).bind(520).run();
  await signInWithKey(page, site, "/staff/bulk?all&change=tomorrow");
  await button(page, "Yes, Change 520").click();
  await expect(heading(page)).toHaveText("Changed 520 leads");
});

test("behind a backlog, a row says when a colleague has dealt with it, and one that comes due again can be called", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await send(site, 1);
  await (await site.miniflare.getD1Database("DB")).prepare(copyLeadSql).bind(80).run();
  const [mine, theirs] = [await send(site, 2), await send(site, 3)];
  await signInWithKey(page, site);
  await hydrated(page);
  await staffCall(site, `/api/leads/${theirs.reference}`, { status: "contacted" }, "PATCH");
  await expect(rowsIn(page, "Untouched").filter({ hasText: "No longer on this list" })).toHaveText([
    /Visitor3/,
  ]);

  await button(row(page, "Visitor2"), "No Answer").click();
  await expectSaved(page);
  await staffCall(
    site,
    `/api/leads/${mine.reference}`,
    { nextActionAt: new Date().toISOString() },
    "PATCH",
  );
  await staffLink(page, "Today").click();
  await expect(button(rowsIn(page, "Due"), "Reached")).toBeVisible();
});

test("a caller's details outlive a trip to another app and an ended session", async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[01]/);
  await signInWithKey(page, site, "/staff/leads/new");
  await hydrated(page);
  await page.getByLabel("First name").fill("Caller");
  await page.getByLabel("Source").fill("Referral");
  await context.clearCookies();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("You are signed out")).toBeVisible();
  await page.getByLabel("First name").press("Enter");
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In").click();
  await expect(page.getByLabel("Cell phone")).toHaveAccessibleDescription(/Enter a phone number/);
  await expect(page.getByLabel("First name")).toHaveValue("Caller");
  await expect(page.getByLabel("Source")).toHaveValue("Referral");
  await expectAccessible(page);
});
