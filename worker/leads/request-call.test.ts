import { beforeEach, expect, test } from "vitest";
import { hour } from "#domain/time/durations.ts";
import {
  brokenDatabase,
  drain,
  fakeHost,
  invoke,
  listed,
  saveUrl,
  setClock,
  submit,
  testEnv,
} from "#tests/support/worker.ts";
import { staffDesk } from "#worker/staff/desk.ts";
import { requestCall } from "./request-call.ts";

const noon = "2027-06-01T16:00:00.000Z";
const evening = "2027-06-01T23:30:00.000Z";

beforeEach(() => setClock("2027-06-01T14:10:00Z"));

function ask({ cookie = "", reference }, input = {}, env = testEnv()) {
  const request = {
    reference,
    slot: noon,
    phone: "555-010-0199",
    timeZone: "Asia/Kolkata",
    ...input,
  };
  return invoke((invocation) => requestCall(invocation, request), {
    headers: { Cookie: cookie },
    env,
  });
}

const desk = (work) => invoke((invocation) => work(staffDesk(invocation)));

async function relayed() {
  const requests = fakeHost();
  await saveUrl();
  await drain();
  return requests.map(({ body, headers }) => ({ id: headers["webhook-id"], ...JSON.parse(body) }));
}

test("a call request is stored on the lead and relayed with all of it", async () => {
  expect(await ask(await submit())).toBeNull();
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

test("a held lead's request waits for its release", async () => {
  const lead = await submit({ name: "autofill" });
  await ask(lead);
  expect([await relayed(), await desk((staff) => staff.callsDue())]).toEqual([[], []]);
  await desk((staff) => staff.release(lead.reference));
  expect((await relayed()).map(({ type }) => type)).toEqual([
    "lead.created",
    "lead.call_requested",
  ]);
});

test("calls are due soonest first, until they are made", async () => {
  const [late, soon] = [await submit(), await submit({ firstName: "Sam" })];
  await ask(late, { slot: evening });
  await ask(soon);
  const due = async () =>
    (await desk((staff) => staff.callsDue())).map(({ reference }) => reference);
  expect(await due()).toEqual([soon.reference, late.reference]);
  await desk((staff) => staff.markCallMade(soon.reference));
  expect(await due()).toEqual([late.reference]);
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
  expect(await ask(await submit({ workPhone: "07700 900123" }), { phone: "" })).toBeNull();
});

test("when D1 fails the visitor is told", async () => {
  expect((await ask(await submit(), {}, testEnv({ DB: brokenDatabase() }))).status).toBe(503);
});
