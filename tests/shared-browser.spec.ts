import { allLeads, readWebhook, staffCall } from "#scripts/lib/site-client.ts";
import {
  button,
  expectSaved,
  joinTeam,
  leadLinks,
  send,
  staffLink,
  timeline,
} from "./support/desk.ts";
import {
  expect,
  expectAccessible,
  heading,
  holdScripts,
  hydrated,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

const refused = "someone else has signed in on this browser";
const waiting = (page) => page.getByText("Work by Desk One is not saved yet");

const password = "lane rope whistle";

/** Desk One has a lead open. `secondSignsIn` does what Desk Two would from another tab. */
async function openLead(page, startSite, open = visit) {
  const site = await startSite();
  const { reference } = await send(site, 1);
  const context = page.context();
  for (const name of ["Desk Two", "Desk One"]) {
    await context.clearCookies();
    await joinTeam(site, context, name, "owner");
  }
  const url = `${site.origin}/staff/leads/${reference}`;
  await open(page, url);
  const secondSignsIn = () =>
    context.request.post(`${site.origin}/staff/sign-in`, {
      form: { email: "DeskTwo@example.com", password },
    });
  return { site, url, secondSignsIn };
}

async function signBackIn(page) {
  await page.getByRole("link", { name: "Sign in as Desk One" }).click();
  await page.getByLabel("E-mail", { exact: true }).fill("DeskOne@example.com");
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign In").click();
  await expect(staffLink(page, "Today")).toBeVisible();
}

async function addNote(page, text) {
  await page.getByLabel("Add a note").fill(text);
  await button(page, "Add Note").click();
}

const cutOff = (page, url) => page.route(url, (route) => route.abort());

/** Presses Sign Out, answers the question that follows, and gives its words. */
async function signOutAnswering(page, answer) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog[answer]();
    return dialog.message();
  });
  await button(page, "Sign Out").click();
  return asked;
}

const keptInTab = (page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(/status of 401|ERR_FAILED/);
});

test("a queued note waits for its author when someone else signs in from another tab", async ({
  page,
  startSite,
}) => {
  const { url, secondSignsIn } = await openLead(page, startSite);
  await cutOff(page, "**/api/desk/leads/*");
  await addNote(page, "Ring back at four");
  await expect(page.getByText("Not saved yet.")).toBeVisible();
  await page.getByLabel("Add a note").fill("Half written");
  await secondSignsIn();
  await page.unrouteAll();

  await expect(waiting(page)).toBeVisible();
  await expect(timeline(page)).toHaveText([/sent the form/]);
  await expect(page.getByLabel("Add a note")).toHaveValue("");
  await expectAccessible(page);
  await addNote(page, "My own");
  await expectSaved(page);

  await signBackIn(page);
  await expectSaved(page);
  await visit(page, url);
  await expect(timeline(page)).toHaveText([
    /^Desk One.*at four/,
    /^Desk Two.*My own/,
    /sent the form/,
  ]);
  await expect(page.getByLabel("Add a note")).toHaveValue("Half written");
});

test("a form and a webhook change from the earlier person's tab wait for them too", async ({
  page,
  startSite,
  receiver,
}) => {
  const { site, secondSignsIn } = await openLead(page, startSite);
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("City").fill("Waco");
  await secondSignsIn();
  await button(page, "Save Changes").click();
  await expect(waiting(page)).toBeVisible();
  expect(await allLeads(site)).toMatchObject([{ city: "Springfield" }]);
  await signBackIn(page);
  await expect(timeline(page).first()).toContainText(/^Desk One changed the answers.*Waco/);

  await staffLink(page, "Webhook").click();
  await page.getByLabel("Webhook URL").fill(receiver.url);
  await secondSignsIn();
  await button(page, "Update Webhook URL").click();
  await expect(waiting(page)).toBeVisible();
  expect((await readWebhook(site)).url).toBe("");
  await signBackIn(page);
  await expect(page.getByText("Webhook URL updated successfully!")).toBeVisible();
});

withAndWithoutScripts(({ open }) => {
  test("prices are not published in the name of whoever signed in since", async ({
    page,
    startSite,
  }) => {
    const { site, secondSignsIn } = await openLead(page, startSite, open);
    await open(page, `${site.origin}/staff/prices`);
    await page.getByLabel("Junior Lifeguard, Individual", { exact: true }).fill("140");
    await button(page, "Review Changes").click();
    await expect(button(page, "Publish")).toBeVisible();
    await secondSignsIn();
    await button(page, "Publish").click();
    await expect(page.getByText(refused)).toBeVisible();
    expect(await staffCall(site, "/api/edition")).toMatchObject({ id: 0 });
  });
});

test("signing out asks about unsaved work, and leaves nothing in the tab or behind Back", async ({
  page,
  startSite,
}) => {
  const { site } = await openLead(page, startSite);
  await page.getByLabel("Add a note").fill("Half written");
  await page.getByRole("link", { name: "Make Quote" }).click();
  await page.getByLabel("Count", { exact: true }).fill("7");
  await staffLink(page, "Prices").click();
  await page.getByLabel("Junior Lifeguard, Individual", { exact: true }).fill("140");
  await staffLink(page, "Inbox").click();
  await page.getByRole("searchbox").fill("Visitor1");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/q=Visitor1/);
  await expect(page.getByLabel("Change many leads")).toBeEnabled();
  await page.getByLabel("Tick Sample Visitor1").check();
  await leadLinks(page).click();
  await cutOff(page, "**/api/desk/leads/*");
  await button(page, "No Answer").click();

  expect(await signOutAnswering(page, "dismiss")).toMatch(/not saved yet: 1\nDrafts.*: 3/);
  await expect(page.getByLabel("Add a note")).toHaveValue("Half written");
  await signOutAnswering(page, "accept");
  await expect(heading(page)).toHaveText("Staff sign-in");
  await hydrated(page);
  const keys = await page.evaluate(() => Object.keys({ ...sessionStorage, ...localStorage }));
  // The new document notes its own landing, and the router its scroll positions.
  expect(keys.filter((key) => key !== "landing" && !key.startsWith("react-router"))).toEqual([]);
  expect(await keptInTab(page)).not.toContain((await allLeads(site))[0].reference);
  await page.goBack();
  await expect(heading(page)).toHaveText("Staff sign-in");
  await expect(leadLinks(page)).toHaveCount(0);
});

test("a sign-out that fails says so, and keeps the work", async ({ page, startSite }) => {
  await openLead(page, startSite);
  await page.getByLabel("Add a note").fill("Half written");
  await cutOff(page, "**/staff/sign-in*");
  const said = [];
  page.on("dialog", (dialog) => (said.push(dialog.message()), dialog.accept()));
  await button(page, "Sign Out").click();
  await expect.poll(() => said[1]).toContain("You are still signed in");
  expect(await keptInTab(page)).toContain("Half written");
});

test("a sign-out that is pressed before the scripts have come empties the tab too", async ({
  page,
  startSite,
}) => {
  const { url } = await openLead(page, startSite);
  await page.getByLabel("Add a note").fill("Half written");
  const release = await holdScripts(page);
  await page.goto(url, { waitUntil: "commit" });
  await button(page, "Sign Out").click();
  await expect(heading(page)).toHaveText("Staff sign-in");
  release();
  await expect.poll(() => keptInTab(page)).not.toContain("Half written");
});
