import { keyHeader, postLead, readWebhook, sampleLead } from "#scripts/lib/site-client.ts";
import {
  asSessionEnds,
  button,
  expectSaved,
  markWon,
  signInWithKey,
  staffLink,
  timeline,
} from "./support/desk.ts";
import {
  doubleTap,
  expect,
  expectAccessible,
  heading,
  holdRequests,
  hydrated,
  phone,
  test,
  visit,
} from "./support/test.ts";

const password = "lane rope whistle";

async function invite(page, name, email, role) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("E-mail", { exact: true }).fill(email);
  await page.getByRole("radio", { name: new RegExp(`^${role}`, "i") }).check();
  await button(page, "Make an Invitation").click();
  await expect(page.getByText(`Send this link to ${name}.`)).toBeVisible();
  return page.getByText("/staff/join?token=").textContent();
}

async function join(page, link, email) {
  await page.goto(link);
  await page.getByLabel("E-mail", { exact: true }).fill(email);
  await page.getByLabel("New password").fill(password);
  await button(page, "Save and Sign In").click();
  await expect(heading(page)).toHaveText("Today");
}

async function signIn(page, email) {
  await page.getByLabel("E-mail", { exact: true }).fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign In").click();
}

test("a specialist is invited, works a lead, is kept from the owner's pages, and is removed", async ({
  page: owner,
  browser,
  startSite,
}) => {
  const site = await startSite();
  const { reference } = await (await postLead(site.origin, 1)).json();
  const held = await (await postLead(site.origin, 2, { ...sampleLead(2), name: "bot" })).json();
  await signInWithKey(owner, site, "/staff/team");
  await hydrated(owner);
  const link = await invite(owner, "Front Desk", "desk@example.com", "specialist");
  await expectAccessible(owner);
  const refreshed = owner.waitForResponse(/team\.data/);
  await owner.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await refreshed;

  const page = await (await browser.newContext(phone)).newPage();
  await visit(page, link);
  await page.getByLabel("E-mail", { exact: true }).fill("other@example.com");
  await page.getByLabel("New password").fill(password);
  await button(page, "Save and Sign In").click();
  await expect(page.getByLabel("E-mail", { exact: true })).toHaveAccessibleDescription(
    /made for another e-mail address/,
  );
  await expectAccessible(page);
  await page.getByLabel("E-mail", { exact: true }).fill("Desk@example.com ");
  const answerJoin = await holdRequests(page, /join\.data/);
  await doubleTap(button(page, "Save and Sign In"));
  answerJoin();
  await expect(heading(page)).toHaveText("Today");
  await expect(page.getByRole("navigation", { name: "Staff" }).getByRole("link")).toHaveText([
    "Today",
    "Inbox",
    "Reports",
  ]);
  await staffLink(page, "Inbox").click();
  await expect(heading(page)).toHaveText("Inbox");
  await expect(page.getByText("Export CSV")).toBeHidden();

  await visit(page, `${site.origin}/staff/leads/${held.reference}`);
  await page.getByText("Delete This Lead").click();
  await button(page, "Yes, Delete It").click();
  await page.getByRole("link", { name: /Visitor1/ }).click();
  await page.getByLabel("Assigned to").selectOption("Front Desk");
  await button(page, "Assign").click();
  await expect(timeline(page)).toHaveCount(2);
  await button(page, "contacted").click();
  await expect(timeline(page)).toHaveCount(3);
  await page.getByLabel("Add a note").fill("Wants a weekend class");
  await button(page, "Add Note").click();
  await expect(timeline(page)).toHaveText([
    /^Front Desk added a note.*weekend/,
    /^Front Desk moved it from new to contacted/,
    /^Front Desk assigned it to Front Desk/,
    /^The visitor sent the form/,
  ]);
  await expect(page.getByText("Delete This Lead")).toBeHidden();
  await expectAccessible(page);

  await expect(owner.getByText(link)).toBeVisible();

  const other = await page.context().newPage();
  for (const path of ["/staff/team", "/staff/log", "/test-webhook"]) {
    expect((await other.goto(site.origin + path)).status()).toBe(403);
    await expect(heading(other)).toHaveText("For owners only");
  }
  await other.goto(link);
  await expect(other.getByText("This link has been used.")).toBeVisible();

  // The step comes first, since any refresh after the removal replaces the page with the sign-in.
  await expectSaved(page);
  const sendStep = await holdRequests(page, "**/api/desk/leads/*");
  await markWon(page);
  const row = owner.getByRole("listitem", { name: "Front Desk" });
  await row.getByText("Remove", { exact: true }).click();
  await button(row, "Yes, Remove Them").click();
  await expect(row).toBeHidden();
  sendStep();
  await expect(heading(page)).toHaveText("Staff sign-in");
  expect(await page.locator("main").textContent()).not.toContain("Visitor1");

  await owner.getByRole("link", { name: "Log", exact: true }).click();
  await expect(owner.getByRole("list", { name: /^Log/ }).getByRole("listitem")).toHaveText([
    /Removed Front Desk/,
    /Front Desk Deleted the lead/,
    /Front Desk Set a password/,
    /Invited Front Desk/,
    /Staff key Signed in/,
  ]);
  await expectAccessible(owner);
  await owner.goto(`${site.origin}/staff/leads/${reference}`);
  await expect(timeline(owner).first()).toContainText("Staff key left it unassigned");
});

test("a link opens its lead after sign-in, and refused work is saved for the same person only", async ({
  page,
  startSite,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const site = await startSite();
  const { reference } = await (await postLead(site.origin, 1)).json();
  await signInWithKey(page, site, "/staff/team");
  await join(
    page,
    await invite(page, "The Owner", "owner@example.com", "owner"),
    "owner@example.com",
  );
  await button(page, "Sign Out").click();
  await expect(heading(page)).toHaveText("Staff sign-in");

  await visit(page, `${site.origin}/staff/leads/${reference}`);
  await expectAccessible(page);
  await signIn(page, "nobody@example.com");
  await expect(page.getByText("do not match an account")).toBeVisible();
  await signIn(page, "owner@example.com");
  await expect(heading(page)).toHaveText("Sample Visitor1");

  await asSessionEnds(page, () => markWon(page));
  await expect(page.getByText("Your session ended before that was saved.")).toBeVisible();
  await signIn(page, "owner@example.com");
  await expect(timeline(page)).toHaveText([
    /assigned it to The Owner/,
    /The Owner moved it from new to won/,
    /sent the form/,
  ]);

  await page.getByRole("link", { name: "Webhook", exact: true }).click();
  await page.getByLabel("Webhook URL").fill("http://127.0.0.1:1/typed");
  await asSessionEnds(page, () => button(page, "Update Webhook URL").click());
  await signIn(page, "owner@example.com");
  await expect(page.getByText("Webhook URL updated successfully!")).toBeVisible();
  expect((await readWebhook(site)).url).toBe("http://127.0.0.1:1/typed");

  await page.goto(`${site.origin}/staff/leads/${reference}`);
  await hydrated(page);
  await page.getByLabel("Add a note").fill("The owner's draft");
  await asSessionEnds(page, () => button(page, "contacted").click());
  await expect(page.getByText("sign in again as The Owner.")).toBeVisible();
  await page.getByText("Lost your password").click();
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In with the Key").click();
  await expect(page.getByLabel("Add a note")).toHaveValue("");
  await page.getByLabel("Add a note").fill("Someone else");
  await button(page, "Add Note").click();
  await expect(timeline(page)).toHaveText([
    /Staff key added a note/,
    /assigned it/,
    /to won/,
    /sent the form/,
  ]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("an owner joins, and makes a token that is shown once and can be revoked", async ({
    page,
    request,
    startSite,
  }) => {
    const site = await startSite();
    await page.setExtraHTTPHeaders(keyHeader(site));
    await page.goto(`${site.origin}/staff/team`);
    const link = await invite(page, "The Owner", "owner@example.com", "owner");
    await page.setExtraHTTPHeaders({});
    await join(page, link, "owner@example.com");
    await page.getByRole("link", { name: "Team" }).click();
    await page.getByLabel("What it is for").fill("Weekly report");
    await button(page, "Make a Token").click();
    const token = await page.getByText(/^leads_/).textContent();
    const status = async () =>
      (
        await request.get(`${site.origin}/api/leads`, {
          headers: { Authorization: `Bearer ${token}` },
        })
      ).status();
    expect(await status()).toBe(200);

    await page.getByRole("link", { name: "Team" }).click();
    await expect(page.getByText("Last used")).toBeVisible();
    expect(await page.content()).not.toContain(token);
    await page.getByText("Revoke", { exact: true }).click();
    await button(page, "Yes, Revoke It").click();
    await expect(page.getByText("The token is revoked.")).toBeVisible();
    expect(await status()).toBe(401);
  });
});
