import { copyLeadSql } from "#scripts/lib/many-leads.ts";
import { allLeads, keyHeader, staffCall } from "#scripts/lib/site-client.ts";
import { button, leadLinks, send } from "./support/desk.ts";
import {
  expect,
  expectAccessible,
  heading,
  holdRequests,
  holdScripts,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

/** Visitors 1 and 2 are won, 3 is new and 4 is held. */
async function siteWithLeads(page, startSite) {
  const site = await startSite();
  for (const number of [1, 2]) {
    const { reference } = await send(site, number);
    await staffCall(site, `/api/leads/${reference}`, { status: "won", wonCents: 700_00 }, "PATCH");
  }
  await send(site, 3);
  await send(site, 4, { name: "A filled honeypot" });
  await page.setExtraHTTPHeaders(keyHeader(site));
  return site;
}

async function changeAll(page, change) {
  await page.getByLabel("Change many leads").selectOption(change);
  await button(page, "All That Match").click();
}

withAndWithoutScripts(({ javaScriptEnabled, open }) => {
  test("a change to many leads counts the wins, and leaves them alone unless asked", async ({
    page,
    startSite,
  }) => {
    const site = await siteWithLeads(page, startSite);
    const wins = await allLeads(site, "status=won");
    for (const [change, verb] of [
      ["contacted", "Change"],
      ["lost", "Change"],
      ["new", "Change"],
      ["delete", "Delete"],
    ]) {
      await open(page, `${site.origin}/staff/bulk?all&change=${change}`);
      await expect(page.getByText("This list has 2 wins.")).toBeVisible();
      await button(page, `Yes, ${verb} 1`).click();
      await expect(heading(page)).toHaveText(`${verb}d 1 lead`);
      expect(await allLeads(site, "status=won"), change).toEqual(wins);
    }

    await open(page, `${site.origin}/staff/bulk?all&change=tomorrow`);
    await expect(button(page, "Yes, Change 2")).toBeVisible();
    await open(page, `${site.origin}/staff/bulk?all&change=lost`);
    if (javaScriptEnabled) await expectAccessible(page);
    await page.getByLabel("Why were they lost?").press("Enter");
    await button(page, "Change 2, Including 2 Wins").click();
    await expect(heading(page)).toHaveText("Changed 2 leads");
    expect(await allLeads(site, "status=won")).toEqual([]);
  });

  test("the confirmation names the filter", async ({ page, startSite }) => {
    const site = await siteWithLeads(page, startSite);
    await open(page, `${site.origin}/staff/leads`);
    await changeAll(page, "Delete");
    await expect(page.getByText("All that match this filter. Status: All but held")).toBeVisible();
    await open(page, `${site.origin}/staff/leads?assignee=nobody`);
    await page.getByRole("searchbox").fill("visitor");
    await page.getByLabel("Status").selectOption("Held");
    await button(page, "Search").click();
    await expect(leadLinks(page)).toHaveText([/Visitor4/]);
    await changeAll(page, "Delete");
    await expect(
      page.getByText("Status: Held; Search: visitor; Assigned to: Nobody"),
    ).toBeVisible();
  });
});

test("a filter applies as it is chosen, and nothing can be done to the old list meanwhile", async ({
  page,
  startSite,
}) => {
  const site = await siteWithLeads(page, startSite);
  await visit(page, `${site.origin}/staff/leads`);
  const release = await holdRequests(page, /leads\.data/);
  await page.getByLabel("Status").selectOption("Held");
  await expect(button(page, "All That Match")).toBeDisabled();
  release();
  await changeAll(page, "Delete");
  await expect(heading(page)).toHaveText("Delete: 1 lead");
  await expect(leadLinks(page)).toHaveText([/Visitor4/]);
});

test("filters apply from the keyboard, which keeps its place, and Back restores them", async ({
  page,
  startSite,
}) => {
  const site = await siteWithLeads(page, startSite);
  await visit(page, `${site.origin}/staff/leads`);
  await page.getByRole("searchbox").fill("visitor3");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(leadLinks(page)).toHaveText([/Visitor3/]);
  for (const status of ["open", "new", "contacted"]) {
    await page.keyboard.press("ArrowDown");
    await expect(page).toHaveURL(new RegExp(`status=${status}`));
  }
  await expect(page.getByText("No lead matches.")).toBeVisible();
  await expect(page.getByLabel("Status")).toBeFocused();
  await page.goBack();
  await expect(page.getByLabel("Status")).toHaveValue("new");

  await page.getByText("More filters").click();
  await page.getByLabel("Received from").pressSequentially("01022047");
  await expect(page).toHaveURL(/from=2047-01-02/);
  await expect(page.getByLabel("Received from")).toBeFocused();
});

test("a filter that is chosen before the scripts have come applies when they do", async ({
  page,
  startSite,
}) => {
  const site = await siteWithLeads(page, startSite);
  const release = await holdScripts(page);
  await page.goto(`${site.origin}/staff/leads`, { waitUntil: "commit" });
  await page.getByLabel("Status").selectOption("Held");
  release();
  await expect(leadLinks(page)).toHaveText([/Visitor4/]);
});

test("a deletion of more leads than one request takes goes on by itself", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await send(site, 1);
  await (await site.miniflare.getD1Database("DB")).prepare(copyLeadSql).bind(5020).run();
  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, `${site.origin}/staff/bulk?all&change=delete`);
  await button(page, "Yes, Delete 5,020").click();
  await expect(heading(page)).toHaveText("Deleted 5,020 leads");
  expect(await allLeads(site)).toEqual([]);
});
