import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { copyLeadSql } from "#scripts/lib/many-leads.ts";
import { keyHeader, setWebhookUrl } from "#scripts/lib/site-client.ts";
import {
  asSessionEnds,
  button,
  expectSaved,
  leadLinks,
  markWon,
  send,
  signInWithKey,
  staffLink,
  timeline,
} from "./support/desk.ts";
import { expect, expectAccessible, heading, hydrated, test, visit } from "./support/test.ts";

const link = (page, name) => page.getByRole("link", { name });

async function saveUrl(page, url) {
  await page.getByLabel("Webhook URL").fill(url);
  await button(page, "Update Webhook URL").click();
}

test("a working day", async ({ page, startSite, receiveFrom, expectedErrors }) => {
  expectedErrors.push(/status of 40[01]/);
  const site = await startSite();
  await visit(page, `${site.origin}/test-webhook`);
  await page.getByLabel("Staff key").fill("a guess");
  await button(page, "Sign In").click();
  await expect(page.getByLabel("Staff key")).toHaveAccessibleDescription(
    "That is not the staff key.",
  );
  await expectAccessible(page);
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In").click();
  await expect(page.getByText("No webhook is set.")).toBeVisible();

  await test.step("set the URL and send the three tests", async () => {
    await saveUrl(page, "");
    await expect(page.getByRole("alert")).toHaveText("Please enter a webhook URL");
    await saveUrl(page, "ftp://example.com");
    await expect(page.getByRole("alert")).toContainText(
      "400: The webhook URL must start with https",
    );
  });
  const receiver = await receiveFrom(site);
  await saveUrl(page, `${receiver.url}?first`);
  await expect(page.getByRole("alert")).toHaveText("Webhook URL updated successfully!");
  for (const route of "ABC") {
    await page.getByRole("button", { name: `Test Route ${route}` }).click();
    await expect(page.getByText(`The receiver accepted test route ${route}.`)).toBeVisible();
  }
  expect(receiver.verified("test").map(({ formType }) => formType)).toEqual([
    "individual",
    "employer",
    "contact",
  ]);
  await page.getByText("Data sent").first().click();
  await expectAccessible(page);

  await test.step("a lead fails at a dead receiver, and arrives once the URL is corrected", async () => {
    await staffLink(page, "Inbox").click();
    await expect(page.getByText("No leads yet.")).toBeVisible();
    await expectAccessible(page);
    await setWebhookUrl(site, "http://127.0.0.1:1/dead");
    await send(site, 1, {
      firstName: "José",
      lastName: "<b>Peña</b>",
      cellPhone: "555-010-0199 x12",
    });
    await page.reload();
    await link(page, "José <b>Peña</b>").click();
    await expect(page.getByText("The receiver could not be reached.").first()).toBeVisible();
    await expect(page.getByText("The webhook is failing.")).toBeVisible();
    await expect(link(page, "555-010-0199 x12").first()).toHaveAttribute(
      "href",
      "tel:5550100199;ext=12",
    );

    await link(page, "Webhook settings").click();
    await saveUrl(page, receiver.url);
    await receiver.next("visitor1@example.com");
    await page.goBack();
    await expect(page).toHaveURL(/leads/);
    await expect(page.getByText("HTTP 200")).toBeVisible();
  });

  await test.step("follow it up", async () => {
    for (const note of ["Left a message", "Spoke at noon"]) {
      await page.getByLabel("Add a note").fill(note);
      await button(page, "Add Note").click();
      await expect(page.getByLabel("Add a note")).toHaveValue("");
    }
    await expect(
      page.getByRole("listitem").filter({ hasText: /Left a message|Spoke at noon/ }),
    ).toHaveCount(2);
    await button(page, "contacted").click();
    await expect(button(page, "contacted")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Replay").click();
    await expect.poll(() => receiver.verified("lead.created")).toHaveLength(2);
    await expectAccessible(page);
  });

  await test.step("release one held lead and delete another", async () => {
    await send(site, 2, { name: "Dana Reyes" });
    await send(site, 3, { name: "Buy now" });
    await link(page, /^Inbox$/).click();
    await link(page, "2 Held").click();
    await page.getByLabel("Tick Sample Visitor3").check();
    await page.getByLabel("Change many leads").selectOption("Delete");
    await button(page, "Ticked").click();
    await expect(heading(page)).toHaveText("Delete: 1 lead");
    await expectAccessible(page);
    await button(page, "Yes, Delete 1").click();
    await expect(heading(page)).toHaveText("Deleted 1 lead");
    await link(page, "Back to the inbox").click();
    await expect(leadLinks(page)).toHaveCount(1);
    await leadLinks(page).click();
    await expect(page.getByText(/hidden field was filled in.*Dana Reyes/).first()).toBeVisible();
    await button(page, "Release This Lead").click();
    await receiver.next("visitor2@example.com");
  });

  await test.step("search, export, delete and sign out", async () => {
    await link(page, /^Inbox$/).click();
    await expect(leadLinks(page)).toHaveText([/Visitor2/, /José/]);
    await page.getByRole("searchbox").fill("PENA");
    await button(page, "Search").click();
    await expect(leadLinks(page)).toHaveText([/José/]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export CSV").click(),
    ]);
    expect(parse(readFileSync(await download.path()), { bom: true, columns: true })).toMatchObject([
      { "First name": "José", Status: "contacted" },
    ]);

    await leadLinks(page).click();
    await page.getByText("Delete This Lead").click();
    await button(page, "Yes, Delete It").click();
    await expect(page.getByText("No lead matches.")).toBeVisible();

    await button(page, "Sign Out").click();
    await expect(page.getByLabel("Staff key")).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Staff key")).toBeVisible();
  });
});

test("another site cannot act for signed-in staff, though its link opens the lead", async ({
  page,
  startSite,
  receiveFrom,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[01]/);
  const site = await startSite();
  const receiver = await receiveFrom(site);
  const { reference } = await send(site, 5);
  await signInWithKey(page, site);
  const leadUrl = `${site.origin}/staff/leads/${reference}`;
  const body = `<a href="${site.origin}/api/test-webhook?route=A">test</a> <a href="${leadUrl}">open</a>
    <form method="post" action="${leadUrl}"><button name="intent" value="delete">delete</button></form>`;
  await page.route("http://localhost:9999/", (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );

  for (const bait of ["test", "delete", "open"]) {
    await page.goto("http://localhost:9999/");
    await page.getByText(bait).click();
    await page.waitForURL(`${site.origin}/**`);
  }
  await expect(page.getByRole("heading", { name: "Sample Visitor5" })).toBeVisible();
  expect(receiver.verified("test")).toEqual([]);
});

test("with no staff key the desk is locked, and says how to open it", async ({
  page,
  startSite,
}) => {
  await page.goto(`${(await startSite({ settings: { STAFF_KEY: "" } })).origin}/staff`);
  await hydrated(page);
  await expect(page.getByText(/Set the STAFF_KEY secret/)).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the inbox pages, and warns of a malformed setting", async ({
    page,
    startSite,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    const site = await startSite({ settings: { RECAPTCHA_SITE_KEY: "only-half" } });
    for (let number = 1; number <= 52; number++) await send(site, number);
    await signInWithKey(page, site);
    await expect(page.getByText(/RECAPTCHA_SITE_KEY is ignored/)).toBeVisible();
    await staffLink(page, "Inbox").click();
    await link(page, "Next Page").click();
    await expect(leadLinks(page)).toHaveText([/Visitor2 /, /Visitor1 /]);
    await leadLinks(page).first().click();
    await markWon(page, "$250");
    await expect(page.getByText("Marked as won.")).toBeVisible();
    await expect(timeline(page).first()).toContainText("from new to won: $250");
    await button(page, "Undo").click();
    await expect(button(page, "new")).toHaveAttribute("aria-pressed", "true");

    await link(page, "Edit").click();
    await page.getByLabel("Email", { exact: true }).fill("pat@");
    await page.getByLabel("City").fill("Waco");
    await button(page, "Save Changes").click();
    await expect(page.getByLabel("City")).toHaveValue("Waco");
    await page.getByLabel("Email", { exact: true }).fill("pat@example.com");
    await button(page, "Save Changes").click();
    await expect(timeline(page).first()).toContainText(/pat@example.com.*Waco/);
  });
});

test("work outlives a dropped connection, a reload and an expired session, and is saved once", async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|Failed to fetch|status of 401/);
  const { reference } = await send(site, 88);
  await signInWithKey(page, site, `/staff/leads/${reference}`);
  await hydrated(page);
  const note = page.getByLabel("Add a note");
  async function addNote(text) {
    await note.fill(text);
    await button(page, "Add Note").click();
  }

  await context.setOffline(true);
  await addNote("Ring back at four");
  await expect(page.getByText("Not saved yet.")).toBeVisible();
  await context.setOffline(false);
  await expectSaved(page);

  // The server takes this one, and its reply is lost.
  await page.route("**/api/desk/leads/*", (route) => route.fetch().then(() => route.abort()));
  await button(page, "No Answer").click();
  await expect(page.getByText("Not saved yet.")).toBeVisible();
  await note.fill("Half written");
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.unrouteAll({ behavior: "wait" });
  await expectSaved(page);
  await expect(note).toHaveValue("Half written");

  await asSessionEnds(page, () => addNote("After hours"));
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In").click();
  await expectSaved(page);
  await expect(timeline(page)).toHaveText([
    /After hours/,
    /next action/,
    /no answer/,
    /at four/,
    /sent the form/,
  ]);
  await expect(note).toHaveValue("");
});

test("an export that D1 breaks off reaches the client as an error, not as a short file", async ({
  startSite,
}) => {
  const site = await startSite();
  await send(site, 1);
  const database = await site.miniflare.getD1Database("DB");
  await database.prepare(copyLeadSql).bind(1500).run();
  const download = () =>
    fetch(`${site.origin}/api/leads.csv`, {
      headers: keyHeader(site),
    });
  const whole = await download();
  expect(Number(whole.headers.get("Content-Length"))).toBe((await whole.arrayBuffer()).byteLength);
  // The oldest lead is in the last group, and cannot be read.
  await database.exec("update leads set data = '{}' where id = 1");
  expect((await download()).status).toBe(503);
});
