import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { maxVisitorChanges } from "#domain/lead/submission.ts";
import {
  act,
  addDestination,
  answering,
  askForCall,
  correct,
  desk,
  drain,
  eventsIn,
  fakeHost,
  fileOf,
  listed,
  patchLead,
  rows,
  rowsUsedBy,
  saveUrl,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

const everyEvent = { events: Object.keys(leadEvents) };

/** Each kind of change, and what else touches one lead's history. `turn` makes each differ from the last. */
const changes = {
  "an edit by the API": (lead, turn, options) => patchLead(lead, { city: `Town ${turn}` }, options),
  "a new number": (lead, turn, options) =>
    patchLead(lead, { workPhone: `303-555-${1000 + turn}` }, options),
  "a correction": (lead, turn, options) => correct(lead, { lastName: `Name ${turn}` }, options),
  "a call request": (lead, turn, options) =>
    askForCall(lead, { phone: `202-555-${1000 + turn}` }, options),
  "a logged call": (lead, turn, options) =>
    act(lead, "called", { outcome: "reached", actionId: `call ${turn}` }, options),
  "an undo": (lead, turn, options) => act(lead, "undo", { of: `call ${turn}` }, options),
  "a note": (lead, turn, options) => act(lead, "note", { text: `Note ${turn}` }, options),
  "a replay": async (_, __, options) => {
    const id = await env.DB.prepare("select max(id) as id from outbox").first("id");
    return desk((staff) => staff.replay(id), options);
  },
};

async function costsOf(lead, turn) {
  const costs = {};
  for (const [name, change] of Object.entries(changes))
    costs[name] = await rowsUsedBy(async (options) => {
      const reply = await change(lead, turn, options);
      expect(reply.ok ?? reply.success, name).toBe(true);
    });
  return costs;
}

test("with dead destinations, the 600th change to a lead uses at most twice the rows of its second", async () => {
  await addDestination("crm", everyEvent);
  const lead = await submit();
  await costsOf(lead, 1);
  const second = await costsOf(lead, 2);
  for (let turn = 3; turn < 600; turn++)
    await (turn % 2
      ? patchLead(lead, { cellPhone: `720-555-${1000 + turn}` })
      : act(lead, "called", { outcome: "reached" }));
  expect((await rows("outbox")).length).toBeGreaterThan(600);

  const last = await costsOf(lead, 600);
  for (const name in changes) {
    expect(last[name].read, name).toBeLessThanOrEqual(2 * second[name].read);
    expect(last[name].written, name).toBeLessThanOrEqual(2 * second[name].written);
  }
  const page = await rowsUsedBy((options) => fileOf(lead, options));
  expect(page.read).toBeLessThan(500);
});

test("sending a long thread, starting it again and deleting it each cost a few rows for each event", async () => {
  const { id } = await addDestination("crm", everyEvent);
  const lead = await submit();
  const length = 200;
  for (let turn = 1; turn < length; turn++) await patchLead(lead, { city: `Town ${turn}` });
  const perEvent = async (work) => (await rowsUsedBy(work)).read / length;

  await env.DB.exec(`update outbox set state = 'parked' where destination_id = ${id}`);
  const restart = (options) =>
    staffCall(`/api/destinations/${id}/secret`, { method: "POST", ...options });
  expect(await perEvent(restart)).toBeLessThan(20);

  const requests = fakeHost((_, count) => answering(count > length / 2 ? 410 : 200)());
  expect(await perEvent(({ env }) => drain(env, id))).toBeLessThan(30);
  expect(
    eventsIn(requests)
      .map(({ data }) => data.city)
      .slice(1),
  ).toEqual(Array.from({ length: length / 2 }, (_, turn) => `Town ${turn + 1}`));
  expect(
    await perEvent((options) => desk((staff) => staff.deleteLead(lead.reference), options)),
  ).toBeLessThan(20);
});

test("a fresh event takes its lead's whole backlog ahead of other leads'", async () => {
  const [other, lead] = [await submit({ firstName: "Sam" }), await submit()];
  await correct(lead, { city: "Waco" });
  await saveUrl();
  await env.DB.exec(`update outbox set next_attempt_at = ${Date.now() + 60_000}`);
  await correct(lead, { city: "Tyler" });
  const requests = fakeHost();
  await drain();
  expect(eventsIn(requests).map(({ data }) => data.city)).toEqual(["Austin", "Waco", "Tyler"]);
  expect((await listed("delivery=undelivered")).map(({ reference }) => reference)).toEqual([
    other.reference,
  ]);
});

test("a visitor's corrections and call changes stop at the limit, with a message, and staff's do not", async () => {
  const submissionId = crypto.randomUUID();
  const lead = await submit({ submissionId });
  for (let turn = 1; turn < maxVisitorChanges; turn++)
    await correct(lead, { city: `Town ${turn}` });
  expect((await askForCall(lead)).ok).toBe(true);
  const refusal = {
    status: 409,
    message: expect.stringMatching(/changed 50 times.*still have it/),
  };
  const corrected = await correct(lead, { city: "Waco" });
  expect([
    { status: corrected.status, ...(await corrected.json()) },
    await submit({ submissionId, city: "Waco" }),
    await askForCall(lead, { phone: "202-555-0111" }),
  ]).toMatchObject([refusal, refusal, refusal]);
  expect((await submit({ submissionId, city: "Town 49" })).status).toBe(200);
  expect((await patchLead(lead, { state: "OK" })).lead).toMatchObject({
    city: "Town 49",
    state: "OK",
  });
});

test("with 2,000 notes of 5,000 characters on one lead, search works and its timeline comes a page at a time", async () => {
  const [lead, other] = [await submit(), await submit({ firstName: "Sam" })];
  await act(lead, "note", { text: "The oldest note says zebra" });
  await act(lead, "called", { outcome: "no_answer" });
  await env.DB.prepare(
    "with recursive n(i) as (select 1 union all select i + 1 from n where i < 2000) insert into notes (lead_id, at, text, search_text) select lead_id, ?, i || ' ' || hex(randomblob(2490)), hex(randomblob(2490)) from n, (select lead_id from notes)",
  )
    .bind(Date.now() + 1000)
    .run();
  expect([await listed("q=sam"), await listed("q=zebra rivera")]).toMatchObject([
    [{ reference: other.reference }],
    [{ reference: lead.reference }],
  ]);
  expect(JSON.stringify(await fileOf(lead)).length).toBeLessThan(300_000);

  const entries = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await (await staffCall(`/api/leads/${lead.reference}?cursor=${cursor}`)).json();
    entries.push(...page.timeline.map(({ kind, text }) => text?.split(" ")[0] ?? kind));
    expect(page.hasOlderChanges).toBe(page.nextCursor !== null);
    cursor = page.nextCursor;
  }
  expect(entries).toEqual([
    ...Array.from({ length: 2000 }, (_, index) => String(2000 - index)),
    "next_action",
    "call_made",
    "The",
    "received",
  ]);
  expect((await staffCall(`/api/leads/${lead.reference}?cursor=first`)).status).toBe(400);
});
