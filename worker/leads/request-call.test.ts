import { beforeEach, expect, test } from "vitest";
import { hour } from "#domain/time/durations.ts";
import {
  askForCall,
  brokenDatabase,
  desk,
  drain,
  dueLeads,
  fakeHost,
  listed,
  saveUrl,
  setClock,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";

const noon = "2027-06-01T16:00:00.000Z";
const evening = "2027-06-01T23:30:00.000Z";

beforeEach(() => setClock("2027-06-01T14:10:00Z"));

const ask = (lead, input = {}, env = testEnv()) =>
  askForCall(lead, { slot: noon, timeZone: "Asia/Kolkata", ...input }, { env });

async function relayed() {
  const requests = fakeHost();
  await saveUrl();
  await drain();
  return requests.map(({ body, headers }) => ({ id: headers["webhook-id"], ...JSON.parse(body) }));
}

test("a call request is stored on the lead and relayed with all of it", async () => {
  expect(await ask(await submit())).toEqual({ ok: true });
  const callRequest = {
    at: noon,
    phone: "555-010-0199",
    timeZone: expect.stringMatching(/Kolkata|Calcutta/),
  };
  const [created, call] = await relayed();
  expect(created.data).not.toHaveProperty("callRequest");
  expect(call).toMatchObject({
    type: "lead.call_requested",
    data: { firstName: "Pat", callRequest },
  });
  expect(call.data.formSummary).toContain("Jun 1, 2027, 12:00 PM ET");
});

test("a change replaces an undelivered request, and follows a delivered one under a new id", async () => {
  const lead = await submit();
  await ask(lead, { slot: evening });
  await ask(lead);
  const [, first, ...others] = await relayed();
  expect([first.data.callRequest.at, others]).toEqual([noon, []]);

  await ask(lead);
  await ask(lead, { slot: evening });
  const [second, ...more] = await relayed();
  expect([second.data.callRequest.at, more]).toEqual([evening, []]);
  expect(second.id).not.toBe(first.id);
});

test("a held lead's request is due at once, but is sent on only after its release", async () => {
  const lead = await submit({ name: "autofill" });
  await ask(lead);
  expect([await relayed(), await dueLeads()]).toEqual([[], [lead.reference]]);
  await desk((staff) => staff.act(lead.reference, { intent: "release" }));
  expect((await relayed()).map(({ type }) => type)).toEqual([
    "lead.created",
    "lead.call_requested",
  ]);
});

test("calls are due soonest first, until they are made", async () => {
  const [late, soon] = [await submit(), await submit({ firstName: "Sam" })];
  await ask(late, { slot: evening });
  await ask(soon);
  expect(await dueLeads()).toEqual([soon.reference, late.reference]);
  await desk((staff) => staff.act(soon.reference, { intent: "called", outcome: "reached" }));
  expect(await dueLeads()).toEqual([late.reference]);
});

test("only the holder of a live receipt can set the time", async () => {
  const [lead, other] = [await submit(), await submit({ firstName: "Sam" })];
  const [name] = lead.cookie.split("=");
  for (const cookie of [
    "",
    `${name}=`,
    `${name}=guess`,
    other.cookie,
    `${name}=${other.cookie.split("=")[1]}`,
  ]) {
    expect((await ask({ ...lead, cookie }))?.status).toBe(400);
  }
  setClock(Date.now() + 2 * hour);
  expect((await ask(lead, { slot: evening }))?.status).toBe(400);
  expect((await listed()).filter(({ callRequest }) => callRequest)).toEqual([]);
});

test.for([
  "",
  "soon",
  "2027-06-01T14:00:00Z",
  "2027-06-01T16:15:00Z",
  "2027-06-02T02:00:00Z",
  "2027-06-02T12:30:00Z",
  "2027-06-08T16:00:00Z",
])("the slot %j is refused", async (slot) => {
  expect((await ask(await submit(), { slot })).errors).toEqual({ slot: expect.any(String) });
});

test("a phone number is needed only if the lead has none", async () => {
  expect((await ask(await submit(), { phone: "" })).errors).toEqual({ phone: expect.any(String) });
  expect(await ask(await submit({ workPhone: "07700 900123" }), { phone: "" })).toEqual({
    ok: true,
  });
});

test("when D1 fails the visitor is told", async () => {
  expect((await ask(await submit(), {}, testEnv({ DB: brokenDatabase() }))).status).toBe(503);
});

test("thirty visitors at one address each send the form and ask for a call", async () => {
  const headers = { "CF-Connecting-IP": "203.0.113.30" };
  const limited = (limit) => {
    let count = 0;
    return { limit: async () => ({ success: ++count <= limit }) };
  };
  const env = testEnv({ SUBMISSION_LIMIT: limited(30) });
  for (let number = 0; number < 30; number++) {
    const lead = await submit({ lastName: `N${number}` }, { headers, env });
    expect(await askForCall(lead, {}, { headers, env })).toEqual({ ok: true });
  }
});

test("a lead deleted during the request is not reported as saved", async () => {
  const lead = await submit();
  const DB = watchedDatabase(async (run, trip) => {
    if (trip === 3) await desk((staff) => staff.deleteLead(lead.reference));
    return run();
  });
  expect((await ask(lead, {}, testEnv({ DB }))).ok).toBe(false);
});

test("a change made between the read and the write is kept", async () => {
  const lead = await submit({ name: "autofill" });
  const DB = watchedDatabase(async (run, trip) => {
    if (trip === 3) await desk((staff) => staff.act(lead.reference, { intent: "release" }));
    return run();
  });
  await ask(lead, {}, testEnv({ DB }));
  expect((await relayed()).map(({ type }) => type)).toEqual([
    "lead.created",
    "lead.call_requested",
  ]);
});
