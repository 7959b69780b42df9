import { allLeads, keyHeader, staffCall } from "#scripts/lib/site-client.ts";
import {
  button,
  drop,
  expectSaved,
  issueOn,
  markWon,
  publishOn,
  send,
  timeline,
} from "./support/desk.ts";
import { control, field, fillDetails, submitButton } from "./support/form.ts";
import {
  expect,
  expectAccessible,
  heading,
  hydrated,
  test,
  visit,
  withAndWithoutScripts,
} from "./support/test.ts";

// What staff and visitors see when one of them changes their mind after the other has acted.

const seat = { exactCourse: "junior-lifeguard" };
const patch = (site, reference, json) => staffCall(site, `/api/leads/${reference}`, json, "PATCH");

async function openAsOwner(context, site, path) {
  const page = await context.newPage();
  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, site.origin + path);
  return page;
}

async function register(page, site) {
  await visit(page, `${site.origin}/contact-register?type=individual&course=junior-lifeguard`);
  await fillDetails(page, { "Certification date": "2047-06-01", "Cell phone": "202-555-0100" });
  await submitButton(page).click();
  await expect(page).toHaveURL(/schedule/);
  await hydrated(page);
  return new URL(page.url()).searchParams.get("ref");
}

withAndWithoutScripts(({ open, javaScriptEnabled }) => {
  test("an owner erases a customer, their phone call and their name on another's lead, and spares a colleague", async ({
    page,
    startSite,
  }) => {
    const site = await startSite();
    const { reference } = await send(site, 1);
    await patch(site, reference, { status: "won", wonCents: 700_00 });
    await staffCall(site, "/api/leads", { firstName: "Caller", cellPhone: "(202) 555-0101" });
    await send(site, 2, { workPhone: "202.555.0101 x4" });
    await send(site, 3, { employerContactName: "The Boss", employerEmail: "Visitor1@example.com" });
    await page.setExtraHTTPHeaders(keyHeader(site));
    await open(page, `${site.origin}/staff/leads/${reference}`);
    await expect(
      page.getByRole("list", { name: "Leads with the same phone number" }).getByRole("link"),
    ).toHaveCount(2);
    await open(page, `${site.origin}/staff/leads/${reference}/person`);
    const tick = (name) => page.getByRole("checkbox", { name });
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
    await expect(page.getByText("Has the number (202) 555-0101.")).toBeVisible();

    for (const name of ["Visitor1", "Visitor3"]) await tick(name).uncheck();
    await button(page, "Erase…").click();
    await expect(page.getByText("Tick at least one lead")).toBeVisible();
    for (const name of ["Visitor1", "Visitor3", "Caller"]) await tick(name).check();
    await button(page, "Erase…").click();
    await expect(page.getByText("1 lead won, for $700, will leave the reports.")).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);
    await button(page, "Yes, Erase").click();
    await expect(
      page.getByText("Erased 2 leads. Erased the employer contact of 1 lead."),
    ).toBeVisible();
    expect(await allLeads(site)).toMatchObject([
      { lastName: "Visitor3", employerContactName: "", employerEmail: "" },
      { lastName: "Visitor2" },
    ]);
  });

  test("winning at another amount says that it withdraws the quote", async ({ page, site }) => {
    const { reference } = await send(site, 10 + Number(javaScriptEnabled), seat);
    const quoteUrl = await issueOn(site, reference);
    await page.setExtraHTTPHeaders(keyHeader(site));
    await open(page, `/staff/leads/${reference}`);
    await markWon(page, "100");
    await expect(
      page.getByText("The quote was for another amount, so it is withdrawn."),
    ).toBeVisible();
    if (javaScriptEnabled) await expectSaved(page);
    await page.goto(quoteUrl);
    await expect(heading(page)).toHaveText("This Quote Was Withdrawn");
  });
});

test("a person's ticks outlast a look at one of their leads, and a reload", async ({
  context,
  site,
}) => {
  const { reference } = await send(site, 20);
  await send(site, 21, { email: "visitor20@example.com" });
  await send(site, 22, { workPhone: "202-555-0120" });
  const desk = await openAsOwner(context, site, `/staff/leads/${reference}/person`);
  const tick = (name) => desk.getByRole("checkbox", { name });
  await tick("Visitor21").uncheck();
  await tick("Visitor22").check();
  await desk.getByRole("link", { name: "Visitor21" }).click();
  await expect(heading(desk)).toHaveText("Sample Visitor21");
  for (const comeBack of [() => desk.goBack(), () => desk.reload()]) {
    await comeBack();
    await expect(tick("Visitor21")).not.toBeChecked();
    await expect(tick("Visitor22")).toBeChecked();
  }
});

test("staff cancel an accepted quote, and its link says so", async ({ page, context, site }) => {
  const { reference } = await send(site, 12, seat);
  await visit(page, await issueOn(site, reference));
  await page.getByLabel("Your name").fill("Pat Rivera");
  await button(page, "Accept Quote").click();
  await expect(page.getByText("This quote is accepted")).toBeVisible();
  const desk = await openAsOwner(context, site, `/staff/leads/${reference}`);
  await expect(desk.getByRole("link", { name: "Revise Quote" })).toBeVisible();
  await drop(desk, "Cancel the Order");
  await button(desk, "Yes, Cancel It").click();
  await expect(timeline(desk).filter({ hasText: "from won to contacted" })).toBeVisible();
  await page.reload();
  await expect(heading(page)).toHaveText("This Order Was Cancelled");
});

test("a won lead's course is changed only by staff, and the receipt never shows what they typed", async ({
  page,
  context,
  site,
}) => {
  const reference = await register(page, site);
  await patch(site, reference, { status: "won", wonCents: 125_00 });
  await page.getByRole("link", { name: "Correct your answers" }).click();
  await control(page, "courseInterest").selectOption("bloodborne_pathogens");
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByText(/we have passed your change to them/)).toBeVisible();
  await expect(page.getByText("$125")).toBeVisible();
  const desk = await openAsOwner(context, site, `/staff/leads/${reference}`);
  await expect(desk.getByText(/has asked for a change that was not applied/)).toBeVisible();
  await expect(timeline(desk).first()).toContainText("Bloodborne Pathogens");
  await visit(desk, `${site.origin}/staff`);
  await expect(desk.locator(`[id='${reference}']`)).toContainText("Wants a change");

  await patch(site, reference, {
    lastName: "Typed",
    email: "typed@example.com",
    cellPhone: "202-555-7777",
  });
  const html = await (await page.reload()).text();
  await expect(page.getByText("Our staff are working on your request.")).toBeVisible();
  expect(html).not.toMatch(/Typed|typed@|555-7777/);
  await expect(field(page, "Phone number to call")).toHaveCount(0);
});

test("closing a date lists its call in the review, flags it on Today, and asks the visitor for another time", async ({
  page,
  context,
  startSite,
}) => {
  const site = await startSite();
  await register(page, site);
  await page.locator("[name=day]").nth(3).check();
  const slot = page.locator("[name=slot-3]").first();
  await slot.check();
  const closedDates = new Date(await slot.inputValue()).toLocaleDateString("sv-SE", {
    timeZone: "America/New_York",
  });
  await button(page, "Request This Time").click();
  await expect(page.getByText("We will do our best to call then.")).toBeVisible();

  const desk = await openAsOwner(context, site, "/staff/settings");
  await control(desk, "closedDates").fill(closedDates);
  await button(desk, "Review Changes").click();
  await expect(desk.getByRole("list", { name: "Calls at a closed time" })).toContainText(
    "Pat Rivera",
  );
  await publishOn(site, { closedDates });
  await visit(desk, `${site.origin}/staff`);
  await expect(desk.getByRole("list", { name: "Due" })).toContainText("We are closed then");
  await page.reload();
  await expect(page.getByText(/we are now closed on .* Please choose another time/)).toBeVisible();
  await expect(page.getByText("We will do our best to call then.")).toHaveCount(0);
});

test("staff hold a lead as spam, page through its timeline, and release it", async ({
  context,
  site,
}) => {
  const { reference } = await send(site, 13);
  for (let turn = 0; turn < 55; turn++) await patch(site, reference, { city: `Town ${turn}` });
  const desk = await openAsOwner(context, site, `/staff/leads/${reference}`);
  await expect(timeline(desk)).toHaveCount(50);
  await desk.getByRole("link", { name: "Older Entries" }).click();
  await expect(timeline(desk)).toHaveCount(6);
  await desk.getByRole("link", { name: "Back to the Newest" }).click();
  await drop(desk, "Hold as Spam");
  await button(desk, "Yes, Hold It").click();
  await expect(desk.getByText("Staff held it as spam.")).toBeVisible();
  await button(desk, "Release This Lead").click();
  await expect
    .poll(async () => (await staffCall(site, `/api/leads/${reference}`)).lead.status)
    .toBe("new");
});
