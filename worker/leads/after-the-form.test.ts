import ICAL from "ical.js";
import { expect, test } from "vitest";
import {
  act,
  askForCall,
  call,
  correct,
  dueLeads,
  employer,
  fileOf,
  individual,
  issueQuote,
  listed,
  patchLead,
  publish,
  readReceipt,
  setClock,
  submit,
} from "#tests/support/worker.ts";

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

test("nothing that staff type into a lead reaches its receipt, whatever the visitor does next", async () => {
  const lead = await submit({ cellPhone: "202-555-0100" });
  await askForCall(lead, { phone: "202-555-0100" });
  await patchLead(lead, {
    firstName: "STAFF",
    lastName: "STAFF",
    email: "staff-typed@example.com",
    cellPhone: "202-555-7777",
    country: "STAFF",
  });
  const seen = [await readReceipt(lead)];
  await askForCall(lead, { phone: "" });
  await correct(lead, { city: "Waco" });
  seen.push(await readReceipt(lead));
  expect(seen).toMatchObject([{ reference: lead.reference }, { hasPhone: true }]);
  expect(JSON.stringify(seen)).not.toMatch(/staff|7777/i);
});

test.for([
  ["quoted", (lead) => issueQuote(lead)],
  ["won", (lead) => patchLead(lead, { status: "won", wonCents: 125_00 })],
  ["lost", (lead) => patchLead(lead, { status: "lost" })],
])(
  "once a lead is %s, a change to its order is put to staff and not applied, and the visitor is told",
  async ([, settle]) => {
    await publish({ "junior-lifeguard.link": "https://buy.stripe.com/abc" });
    const submissionId = crypto.randomUUID();
    const seat = { ...individual, exactCourse: "junior-lifeguard", submissionId };
    const lead = await submit(seat);
    await settle(lead);
    await correct(lead, { ...seat, city: "Waco" });
    expect(await readReceipt(lead)).toMatchObject({ isChangeDeclined: false, payUrl: null });

    const reply = await submit({ ...seat, exactCourse: "waterfront-lifeguard", city: "Tyler" });
    expect(reply.message).toMatch(/passed your change/);
    expect(await readReceipt(lead)).toMatchObject({
      isChangeDeclined: true,
      asked: { totalCents: 125_00 },
    });
    const file = await fileOf(lead);
    expect(file).toMatchObject({
      isChangeDeclined: true,
      data: { exactCourse: "junior-lifeguard", city: "Tyler" },
    });
    expect(file.timeline[0].changes).toContainEqual(
      expect.objectContaining({ to: "Waterfront Lifeguard" }),
    );
    expect([await dueLeads(), file.work.nextActionAt <= Date.now()]).toEqual([
      [lead.reference],
      true,
    ]);

    await act(lead, "called", { outcome: "no_answer" });
    expect((await fileOf(lead)).work.nextActionAt).toBeGreaterThan(Date.now());
    await act(lead, "called", { outcome: "left_message" });
    await act(lead, "nextAction", { at: "next-week" });
    expect(await fileOf(lead)).toMatchObject({
      isChangeDeclined: true,
      timeline: expect.arrayContaining([expect.objectContaining({ kind: "next_action" })]),
    });
    await act(lead, "called", { outcome: "reached" });
    expect((await fileOf(lead)).isChangeDeclined).toBe(false);
  },
);
