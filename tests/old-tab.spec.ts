import { keyHolder } from "#domain/staff/access.ts";
import { newWork } from "#domain/staff/work.ts";
import { send, signInWithKey, timeline } from "./support/desk.ts";
import { expect, test } from "./support/test.ts";

test("a note that release 1.3.0 left unsaved in a tab is shown, and sent", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const { reference } = await send(site, 1);
  await signInWithKey(page, site, `/staff/leads/${reference}`);
  const job = {
    id: "old",
    reference,
    who: "Pat",
    fields: { intent: "note", text: "Ring after five" },
    label: "Note added.",
    before: newWork,
    after: { work: newWork, happenings: [{ kind: "note", text: "Ring after five" }] },
    at: Date.now(),
    state: "saving",
  };
  await page.addInitScript(
    (jobs) => sessionStorage.setItem("unsaved-actions", jobs),
    JSON.stringify({ [keyHolder.id]: [job] }),
  );
  // The save is left waiting, so the note can only come from the tab.
  await page.route("**/api/desk/leads/*", () => {});
  const sent = page.waitForRequest("**/api/desk/leads/*");
  await page.reload();
  await expect(timeline(page).getByText("Ring after five")).toBeVisible();
  expect((await sent).postDataJSON()).toMatchObject({ ...job.fields, actionId: "old" });
});
