import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { callSlots } from "#domain/time/call-slots.ts";
import { day, hour } from "#domain/time/durations.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { startingHours } from "#scripts/lib/starting-hours.ts";
import { invite } from "#tests/support/team.ts";
import {
  act,
  addDestination,
  askForCall,
  call,
  desk,
  drain,
  dueLeads,
  employer,
  eventsIn,
  fakeHost,
  fileOf,
  invoke,
  issueQuote,
  multiplyLead,
  publish,
  readReceipt,
  rowsReadBy,
  setClock,
  submit,
} from "#tests/support/worker.ts";
import { acceptQuote } from "./quote-link.ts";
import { offeredSlots } from "./request-call.ts";

// A Tuesday, at five past eleven in New York.
beforeEach(() => setClock("2027-06-01T15:05:00Z"));

const thursday = "2027-06-03T14:00:00Z";
const offered = (own = null, options) =>
  invoke((invocation) => offeredSlots(invocation, startingHours, own), options);

async function callAt(slot, answers = {}) {
  const lead = await submit({ lastName: crypto.randomUUID(), ...answers });
  expect((await askForCall(lead, { slot: new Date(slot).toISOString() })).ok).toBe(true);
  return lead;
}

test("behind sixty overdue follow-ups, a promised call and an accepted quote come first", async () => {
  await submit();
  await multiplyLead(60);
  await env.DB.exec(`update leads set next_action_at = ${Date.now() - 3 * day} + id`);
  const buyer = await submit({ ...employer, quoteLines: { "bls-cpr": 5 } });
  const { token } = await issueQuote(buyer);
  await invoke((invocation) => acceptQuote(invocation, token, { name: "Pat" }));
  const caller = await callAt("2027-06-01T15:30:00Z");
  const due = await dueLeads();
  expect([due.slice(0, 2), due.length]).toEqual([[caller.reference, buyer.reference], 2 + 51]);

  await env.DB.exec(
    `update leads set call_due_at = ${Date.now() - day} where reference like 'COPY%'`,
  );
  const { promised } = await desk((staff) => staff.today(false));
  expect([promised[0].data.reference, promised.length]).toEqual([caller.reference, 2 + 59]);
});

test.for([
  ["a date", { closedDates: "2027-06-03" }],
  ["a weekday's morning", { "opens.3": "13" }],
])(
  "closing %s lists its calls in the review, puts them on Today, and takes back the promise",
  async ([, typed]) => {
    const [lead, other] = [await callAt(thursday), await callAt("2027-06-04T14:00:00Z")];
    const { review } = await desk((staff) => staff.reviewEdition({ base: 0, typed }));
    expect(review.calls).toMatchObject([{ reference: lead.reference, at: Date.parse(thursday) }]);
    await publish(typed);

    expect(await desk((staff) => staff.today(false))).toMatchObject({
      promised: [{ data: { reference: lead.reference } }],
      later: [{ data: { reference: other.reference } }],
    });
    expect(await readReceipt(lead)).toMatchObject({ callAt: null, lapsedCall: { isPast: false } });
    const calendar = await call(`/contact-register/call.ics?ref=${lead.reference}`, {
      headers: { Cookie: lead.cookie },
    });
    expect(calendar.status).toBe(404);
  },
);

test("a call is not promised once its time has passed, or once staff have closed the lead", async () => {
  const [passed, lost] = [await callAt("2027-06-01T15:30:00Z"), await callAt(thursday)];
  await act(lost, "status", { status: "lost" });
  setClock(Date.now() + hour);
  expect([await readReceipt(passed), await readReceipt(lost)]).toMatchObject([
    { callAt: null, lapsedCall: { isPast: true } },
    { callAt: null, lapsedCall: null },
  ]);
  await askForCall(lost, { slot: thursday });
  expect(await dueLeads()).toContain(lost.reference);
});

test("follow-ups skip closed dates and closed weekdays, but for a date that staff choose", async () => {
  expect(await publish({ closedDates: "2027-06-02\n2027-06-08", "opens.3": "" })).toMatchObject({
    ok: true,
  });
  const dayAfter = async (intent, fields) =>
    officeDay(
      (await act(await submit({ city: JSON.stringify(fields) }), intent, fields)).lead.work
        .nextActionAt,
    );
  expect([
    await dayAfter("called", { outcome: "no_answer" }),
    await dayAfter("nextAction", { at: "tomorrow" }),
    await dayAfter("nextAction", { at: "next-week" }),
    await dayAfter("nextAction", { at: "2027-06-02" }),
  ]).toEqual(["2027-06-04", "2027-06-04", "2027-06-09", "2027-06-02"]);
});

test("a time with a call for each of the staff is hidden, but never refused, and held leads do not count", async () => {
  const slot = Date.parse(thursday);
  await callAt(slot);
  await callAt(slot, { name: "bot" });
  expect(await offered()).toContain(slot);
  await callAt(slot);
  expect(await offered()).toEqual(
    callSlots(startingHours, Date.now()).filter((each) => each !== slot),
  );
  expect(await offered(slot)).toContain(slot);

  for (const name of ["One", "Two", "Three"]) await invite(name);
  expect(await offered()).toContain(slot);
  await callAt(slot);
  expect(await offered()).not.toContain(slot);
  expect((await fileOf(await callAt(slot))).work.callDueAt).toBe(slot);
});

test("a day with no time left offers its least busy, and a flood of calls is not read by every visitor", async () => {
  const slots = callSlots(startingHours, Date.now()).filter(
    (slot) => officeDay(slot) === "2027-06-03",
  );
  await submit();
  await multiplyLead(5000);
  await env.DB.exec(
    `update leads set call_due_at = iif(id <= ${3 * slots.length}, ${slots[0]} + id % ${slots.length} * 1800000, ${slots[0]})`,
  );
  await env.DB.exec("delete from leads where id = 5");
  expect((await offered()).filter((slot) => slots.includes(slot))).toEqual([slots[5]]);
  expect(await rowsReadBy((env) => offered(null, { env }))).toBeLessThan(600);
});

test("a destination that asks only for changes hears of a call request, and one that asks for both hears once", async () => {
  const mirror = await addDestination("mirror", { events: ["lead.updated"] });
  const both = await addDestination("both", { events: ["lead.updated", "lead.call_requested"] });
  await callAt(thursday);
  const requests = fakeHost();
  for (const { id } of [mirror, both]) await drain(undefined, id);
  expect(eventsIn(requests)).toMatchObject([
    { type: "lead.updated", data: { callRequest: { phone: "555-010-0199" } } },
    { type: "lead.call_requested" },
  ]);
});
