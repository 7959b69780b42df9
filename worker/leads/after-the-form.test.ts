import ICAL from "ical.js";
import { expect, test } from "vitest";
import {
  askForCall,
  call,
  employer,
  fileOf,
  individual,
  listed,
  publish,
  readReceipt,
  setClock,
  submit,
  visitor,
} from "#tests/support/worker.ts";

const correct = ({ reference, cookie = "" }, answers) =>
  call(`/contact-register/answers?ref=${reference}`, {
    json: { ...visitor, ...answers },
    headers: { Cookie: cookie },
  });

test("Pay now is offered only for one seat of a linked row, at today's price, with nothing else asked for", async () => {
  await publish({ "junior-lifeguard.link": "https://buy.stripe.com/abc?locale=en" });
  const seat = { ...individual, exactCourse: "junior-lifeguard" };
  const payUrlOf = async (answers) => (await readReceipt(await submit(answers))).payUrl;
  const lead = await submit(seat);
  expect((await readReceipt(lead)).payUrl).toBe(
    `https://buy.stripe.com/abc?locale=en&client_reference_id=${lead.reference}`,
  );
  expect(await payUrlOf({ ...seat, quoteLines: { "junior-lifeguard": 1 } })).not.toBeNull();
  for (const answers of [
    individual,
    { ...seat, exactCourse: "waterfront-lifeguard" },
    { ...seat, offer: "scouting" },
    { ...seat, pricingOptions: ["special"] },
    { ...seat, quoteLines: { "junior-lifeguard": 2 } },
    { ...seat, quoteLines: { "junior-lifeguard": 1, "bls-cpr": 1 } },
    {
      ...employer,
      pricingMethod: "published_instructor_to_you",
      quoteLines: { "junior-lifeguard": 1 },
    },
    { ...employer, trainingMethod: "online_hybrid", quoteLines: { "junior-lifeguard": 1 } },
  ])
    expect([answers, await payUrlOf(answers)]).toEqual([answers, null]);
  await publish({ "junior-lifeguard.individual": "130" });
  expect((await readReceipt(lead)).payUrl).toBeNull();
});

test("a receipt corrects its own lead and no other", async () => {
  const [lead, other] = [
    await submit({ email: "pat@gmial.com" }),
    await submit({ firstName: "Sam" }),
  ];
  for (const stranger of [{ reference: lead.reference }, { ...lead, cookie: other.cookie }])
    expect((await correct(stranger, { city: "Waco" })).status).toBe(400);
  expect((await correct(lead, { email: "pat@" })).status).toBe(400);
  expect((await correct(lead, { email: "pat@gmail.com" })).status).toBe(200);
  expect(await fileOf(lead)).toMatchObject({
    data: { email: "pat@gmail.com", city: "Austin", revision: 2 },
    timeline: [{ kind: "edit" }, {}],
  });

  const repeat = await submit({ firstName: "Sam" });
  await correct(repeat, { firstName: "Sam", city: "Waco" });
  expect(await listed("q=sam")).toMatchObject([
    { city: "Waco", repeatOf: other.reference },
    { city: "Austin" },
  ]);
});

test("another library reads the calendar file, on either side of a clock change", async () => {
  setClock("2027-03-12T15:00:00Z");
  const name = `Pool, Lake; and Sea \\ ${"é".repeat(50)}`;
  await publish({ name });
  const lead = await submit();
  const fileOfCall = (cookie) =>
    call(`/contact-register/call.ics?ref=${lead.reference}`, { headers: { Cookie: cookie } });
  const events = [];
  for (const slot of ["2027-03-13T09:00:00-05:00", "2027-03-14T09:00:00-04:00"]) {
    await askForCall(lead, { slot });
    const event = new ICAL.Event(
      new ICAL.Component(
        ICAL.parse(await (await fileOfCall(lead.cookie)).text()),
      ).getFirstSubcomponent("vevent"),
    );
    expect([event.startDate.toJSDate(), event.duration.toSeconds(), event.summary]).toEqual([
      new Date(slot),
      1800,
      `Call from ${name}`,
    ]);
    events.push(event);
  }
  expect([events[1].uid, events[1].sequence]).toEqual([events[0].uid, events[0].sequence + 1]);
  expect((await fileOfCall("")).status).toBe(404);
});

test("a correction keeps the lead's amounts unless it changes the order, and the call follows its number", async () => {
  const seat = { ...individual, exactCourse: "junior-lifeguard", cellPhone: "202-555-0100" };
  const lead = await submit(seat);
  await askForCall(lead, { phone: "202-555-0100" });
  await publish({ "junior-lifeguard.individual": "130", "waterfront-lifeguard.individual": "500" });
  await correct(lead, { ...seat, cellPhone: "202-555-0199" });
  expect((await fileOf(lead)).data).toMatchObject({
    priceCents: 125_00,
    callRequest: { phone: "202-555-0199" },
  });
  await correct(lead, { ...seat, exactCourse: "waterfront-lifeguard" });
  expect((await fileOf(lead)).data.priceCents).toBe(500_00);
});
