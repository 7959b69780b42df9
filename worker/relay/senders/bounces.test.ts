import { expect, test } from "vitest";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import { day, hour } from "#domain/time/durations.ts";
import {
  desk,
  employer,
  issueQuote,
  patchLead,
  setClock,
  submit,
  withEmail,
} from "#tests/support/worker.ts";

const full = "full@example.com";

/** A site that writes to visitors, where one mailbox bounces until `emptyMailbox`. */
async function siteWithBounce(code) {
  const { env, send, sendDue } = withEmail();
  const asOwner = (work) => desk(work, { env });
  await asOwner((staff) => staff.testVisitorEmail("owner@example.org"));
  await asOwner((staff) =>
    staff.setConfirmations(true, send.mock.lastCall[0].text.match(/code is (\w+)/)[1]),
  );
  const arrived = [];
  let isFull = true;
  send.mockImplementation(async (mail) => {
    if (isFull && mail.to === full) throw Object.assign(new Error("Refused"), { code });
    arrived.push(mail);
  });

  const lead = await submit({ ...employer, email: full, quoteLines: { "bls-cpr": 6 } }, { env });
  async function wait(time) {
    setClock(Date.now() + time);
    await sendDue(visitorEmailId);
  }
  await wait(0);
  return {
    env,
    lead,
    arrived,
    wait,
    emptyMailbox: () => (isFull = false),
    shown: async () => (await asOwner((staff) => staff.destinations())).visitorEmail,
    async emailQuote() {
      const quote = await issueQuote(lead);
      const shown = shownQuoteOf(quote.lead.work.latestQuote);
      await asOwner((staff) => staff.emailQuote(lead.reference, shown, "press"));
      await wait(0);
      return quote;
    },
  };
}

test.for(["E_RECIPIENT_SUPPRESSED", "E_DELIVERY_FAILED"])(
  "after %s a confirmation is dropped, but a quote is shown as failing and arrives the next day",
  async (code) => {
    const site = await siteWithBounce(code);
    expect(await site.shown()).toMatchObject({ health: "working", undelivered: 0 });
    const { token } = await site.emailQuote();
    expect(await site.shown()).toMatchObject({ health: "failing", undelivered: 1 });

    site.emptyMailbox();
    await site.wait(day);
    expect(site.arrived).toMatchObject([{ to: full, text: expect.stringContaining(token) }]);
    expect(await site.shown()).toMatchObject({ health: "working", undelivered: 0 });
  },
);

test("a quote that keeps bouncing holds up no other visitor, and follows a corrected address", async () => {
  const site = await siteWithBounce("E_RECIPIENT_SUPPRESSED");
  await site.emailQuote();
  for (let retry = 0; retry < 5; retry++) await site.wait(hour);
  await submit({ email: "next@example.com" }, { env: site.env });
  await site.wait(2000);
  expect(site.arrived.map(({ to }) => to)).toEqual(["next@example.com"]);

  await patchLead(site.lead, { email: "mended@example.com" });
  await site.wait(day);
  expect(site.arrived.map(({ to }) => to)).toEqual(["next@example.com", "mended@example.com"]);
});
