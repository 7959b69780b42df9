import { startReceiver } from "#scripts/lib/receiver.ts";
import { keyHeader, postLead, setWebhookUrl, staffCall } from "#scripts/lib/site-client.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

const card = (page, name) => page.getByRole("region", { name });
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

async function open(page, site) {
  await page.setExtraHTTPHeaders(keyHeader(site));
  await visit(page, `${site.origin}/test-webhook`);
}

test("a second destination is added, watched, paused, replayed and removed", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const seen = [];
  const receiver = await startReceiver({
    secret: () => "",
    onDelivery: ({ body }, response) => (seen.push(body), response.end("Noted")),
  });
  await open(page, site);
  await page.getByText("Add a Destination").click();
  const form = page.getByRole("form", { name: "New destination" });
  await form.getByLabel("Name").fill("Our CRM");
  await form.getByLabel("URL").fill(receiver.url);
  await form.getByLabel("Authorization header").fill("Bearer hush-hush");
  await press(form, "Add");

  const crm = card(page, "Our CRM");
  await press(crm, "Pause");
  await expect(crm).toContainText("Deliveries wait until you resume.");
  await postLead(site.origin, 1);
  await expect(crm).toContainText("1 undelivered");
  await press(crm, "Resume");
  await expect(crm.getByRole("listitem")).toHaveText([
    new RegExp(`HTTP 200.*${receiver.url}Noted`),
  ]);
  await crm.getByText("Body sent").click();
  await expect(crm.locator("pre")).toHaveText(seen[0]);
  await press(crm, "Replay");
  await expect(crm.getByRole("listitem")).toHaveCount(2);
  expect(await page.content()).not.toContain("hush-hush");

  const email = card(page, "Staff e-mail");
  await email.getByText("Body sent").click();
  await expect(email.locator("pre")).toContainText(
    new RegExp(`Subject: New lead[^]*${site.origin}/staff/leads/`),
  );
  await expectAccessible(page);

  await crm.getByText("Remove This Destination").click();
  await press(crm, "Yes, Remove It");
  await expect(crm).toBeHidden();
  await receiver.close();
});

test("the page shows what attempts really did, and a test names the URL that it tried", async ({
  page,
  startSite,
  receiveFrom,
}) => {
  const site = await startSite();
  const receiver = await receiveFrom(site);
  await setWebhookUrl(site, "http://127.0.0.1:1/wrong");
  await postLead(site.origin, 1);
  await open(page, site);
  const main = card(page, "Main webhook");
  const save = async (url) => {
    await page.getByLabel("Webhook URL").fill(url);
    await press(main, "Update Webhook URL");
  };

  await save("http://127.0.0.1:1/also-wrong");
  await expect(main.getByRole("listitem").first()).toContainText(/No reply.*also-wrong/);
  await expect(page.getByText("The webhook is failing.")).toBeVisible();
  await page.getByLabel("Webhook URL").fill(receiver.url);
  await main.getByRole("button", { name: "Test Route A" }).click();
  await expect(main.getByRole("definition").first()).toHaveText("http://127.0.0.1:1/also-wrong");

  await save(receiver.url);
  await expect(page.getByRole("link", { name: "0 Undelivered" })).toBeVisible();
  await expect(page.getByText("The webhook is failing.")).toBeHidden();
});

test("a business that uses no webhook says so, and the warning ends", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await postLead(site.origin, 1);
  await open(page, site);
  await page.getByText("We Use No Webhook").click();
  await press(page, "Yes, Do Without It");
  await expect(page.getByText("No webhook is set.")).toBeHidden();
  await expect(page.getByRole("link", { name: "0 Undelivered" })).toBeVisible();
});

test("whatever would erase an Authorization header says so first", async ({
  page,
  startSite,
  receiveFrom,
}) => {
  const site = await startSite();
  const { url } = await receiveFrom(site);
  const elsewhere = url.replace("127.0.0.1", "localhost");
  const header = { authorization: "Bearer hush" };
  await staffCall(site, "/api/destinations/1", header, "PATCH");
  await staffCall(site, "/api/destinations", { name: "Our CRM", url, ...header });
  const haveHeaders = async () =>
    (await staffCall(site, "/api/destinations")).destinations.map((each) => each.hasAuthorization);
  const asked = [];
  let answer = "dismiss";
  page.on("dialog", (dialog) => (asked.push(dialog.message()), dialog[answer]()));
  await open(page, site);
  const [main, crm] = [card(page, "Main webhook"), card(page, "Our CRM")];

  await main.getByLabel("Webhook URL").fill(`${url}?same-host`);
  await press(main, "Update Webhook URL");
  await expect(page.getByRole("alert")).toHaveText("Webhook URL updated successfully!");
  await press(main, "Turn Webhook Off");
  await main.getByLabel("Webhook URL").fill(elsewhere);
  await press(main, "Update Webhook URL");
  await crm.getByText("Name, events and header").click();
  await crm.getByLabel("URL").fill(elsewhere);
  await press(crm, "Save");
  expect(asked).toEqual(Array(3).fill(expect.stringContaining("header will be erased")));
  expect(await haveHeaders()).toEqual([true, true]);

  answer = "accept";
  await press(main, "Turn Webhook Off");
  await expect(page.getByRole("alert")).toContainText("Its Authorization header is erased.");
  expect(await haveHeaders()).toEqual([false, true]);

  await staffCall(site, "/api/destinations/1", header, "PATCH");
  await page.getByText("We Use No Webhook").click();
  await expect(page.getByText("header will be erased")).toBeVisible();
});
