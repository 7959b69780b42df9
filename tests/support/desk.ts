import {
  hiddenFieldsOf,
  keyHeader,
  postLead,
  sampleLead,
  staffCall,
  staffPage,
} from "#scripts/lib/site-client.ts";
import { expect, holdRequests } from "./test.ts";
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const timeline = (page) =>
  page.getByRole("list", { name: /^Timeline/ }).getByRole("listitem");
export const leadLinks = (page) =>
  page.getByRole("list", { name: "Leads", exact: true }).getByRole("link");
export const staffLink = (page, name) =>
  page.getByRole("navigation", { name: "Staff" }).getByRole("link", { name });

export const send = async (site, number, answers) =>
  (await postLead(site.origin, number, { ...sampleLead(number), ...answers })).json();

export async function signInWithKey(page, site, path = "/staff") {
  await page.goto(site.origin + path);
  await page.getByLabel("Staff key").fill(site.staffKey);
  await button(page, "Sign In").click();
  await expect(staffLink(page, "Today")).toBeVisible();
}

/** Opens Won or Lost, or another panel of the kind. */
export const drop = (within, label) =>
  within.locator("summary").getByText(label, { exact: true }).click();

export async function markWon(page, amount) {
  await drop(page, "Won");
  if (amount) await page.getByLabel("Amount won").fill(amount);
  await button(page, "Mark Won").click();
}

export const expectSaved = (page) => expect(page.getByText(/^Saved\./)).toBeVisible();

/** Ends the session while this change is on its way. Any sooner, a refresh could replace the page before the change is made. */
export async function asSessionEnds(page, makeChange) {
  const release = await holdRequests(page, "**/api/**");
  await makeChange();
  await page.context().clearCookies();
  release();
}

/** Gives a browser context the session of a new member of the team. */
export async function joinTeam(site, context, name, role = "specialist") {
  const email = `${name.replaceAll(" ", "")}@example.com`;
  const invited = await staffPage(site, "/staff/team", { intent: "invite", name, email, role });
  const [link] = invited.match(/\/staff\/join\?token=\w+/);
  await context.request.post(site.origin + link, {
    form: { email, password: "lane rope whistle" },
  });
}

/** Issues the quote that Make Quote starts from, as a form without scripts would, and gives its address. */
export async function issueOn(site, reference) {
  const path = `/staff/leads/${reference}/quote`;
  const issued = await staffPage(site, path, hiddenFieldsOf(await staffPage(site, path)));
  return site.origin + issued.match(/\/quotes\/\w+/)[0];
}

/** Publishes as a form without scripts would. */
export async function publishOn(site, typed, base = 0) {
  const reply = await fetch(`${site.origin}/staff/prices`, {
    method: "POST",
    redirect: "manual",
    headers: keyHeader(site),
    body: new URLSearchParams({ intent: "publish", base, against: base, ...typed }),
  });
  expect(reply.status).toBe(303);
}

/** In local mode an owner can read what a visitor would have been sent. */
export async function linkMailed(site, pattern) {
  let link;
  await expect
    .poll(async () => {
      const { visitorEmail } = await staffCall(site, "/api/destinations");
      const mails = await Promise.all(
        visitorEmail.recent.map(({ deliveryId }) =>
          staffCall(site, `/api/deliveries/${deliveryId}`),
        ),
      );
      return (link = mails.map(({ body }) => body.match(pattern)?.[0]).find(Boolean));
    })
    .toBeTruthy();
  return link;
}
