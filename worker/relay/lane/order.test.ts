import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { day } from "#domain/time/durations.ts";
import {
  act,
  addDestination,
  answering,
  askForCall,
  desk,
  drain,
  eventsIn,
  fakeHost,
  rows,
  saveUrl,
  setClock,
  staffCall,
  states,
  submit,
  submitMany,
  testEnv,
} from "#tests/support/worker.ts";
import { Lane } from "./lane.ts";

beforeEach(() => setClock("2027-06-01T14:10:00Z"));

const everyEvent = { events: Object.keys(leadEvents) };
const typesIn = (requests) => eventsIn(requests).map(({ type }) => type);

async function drainAll(id) {
  for (let next = await drain(undefined, id); next !== null; next = await drain(undefined, id))
    setClock(next);
}

test("after one 500, a lead's events still arrive in order, and another lead's do not wait", async () => {
  const { id } = await addDestination("crm", everyEvent);
  const lead = await submit({ submissionId: "0123456789abcdef" });
  const requests = fakeHost((_, count) => answering(count === 1 ? 500 : 200)());
  await drain(undefined, id);
  await askForCall(lead);
  await submit({ submissionId: "0123456789abcdef", city: "Dallas" });
  await act(lead, "status", { status: "won" });
  const other = await submit({ firstName: "Sam" });
  await drainAll(id);
  await desk((staff) => staff.deleteLead(lead.reference));
  await drainAll(id);

  const [, second, ...rest] = eventsIn(requests);
  expect(second.data.reference).toBe(other.reference);
  expect(rest).toMatchObject([
    { type: "lead.created", data: { city: "Austin" } },
    { type: "lead.call_requested" },
    { type: "lead.updated", data: { city: "Dallas", revision: 2, status: "new" } },
    { type: "lead.updated", data: { status: "won" } },
    { type: "lead.deleted" },
  ]);
  expect(rest.at(-1).data).toEqual({ reference: lead.reference });
  expect(JSON.stringify(await rows("outbox"))).not.toContain("Dallas");
});

test("a destination gets only what it asks for, from the next event on", async () => {
  const before = await submit();
  const { id } = await addDestination("audit", { events: ["lead.deleted"] });
  await submit();
  await askForCall(await submit({ firstName: "Sam" }));
  await desk((staff) => staff.deleteLead(before.reference));
  const requests = fakeHost();
  await drainAll(id);
  expect(typesIn(requests)).toEqual(["lead.deleted"]);
});

test("a held lead emits nothing, even when it is corrected or deleted", async () => {
  await addDestination("crm", everyEvent);
  const held = { name: "bot", submissionId: "0123456789abcdef" };
  const lead = await submit(held);
  await askForCall(lead);
  await submit({ ...held, city: "Dallas" });
  await desk(async (staff) => [
    await staff.act(lead.reference, { intent: "called", outcome: "reached" }),
    await staff.deleteLead(lead.reference),
  ]);
  expect(await rows("outbox")).toEqual([]);
});

test("a parked event stops blocking, and a replay of both keeps their order", async () => {
  await saveUrl();
  await askForCall(await submit());
  setClock(Date.now() + 8 * day);
  const requests = fakeHost(answering(500));
  await drain();
  expect([typesIn(requests), await states()]).toEqual([
    ["lead.created", "lead.call_requested"],
    ["parked", "parked"],
  ]);

  await desk((staff) => staff.replayUndelivered());
  const replayed = fakeHost((_, count) => answering(count === 1 ? 500 : 200)());
  await drainAll();
  expect(typesIn(replayed)).toEqual(["lead.created", "lead.created", "lead.call_requested"]);
});

test("the news of a deletion waits for an attempt that is under way", async () => {
  const { id } = await addDestination("crm", everyEvent);
  const { reference } = await submit();
  const lane = new Lane(testEnv(), id);
  const answered = [];
  fakeHost(async ({ body }) => {
    const { type } = JSON.parse(body);
    if (type === "lead.created") {
      await desk((staff) => staff.deleteLead(reference));
      lane.nudge();
      await scheduler.wait(100);
    }
    answered.push(type);
    return new Response();
  });
  await lane.run(0);
  expect(answered).toEqual(["lead.created", "lead.deleted"]);
});

test("a call time changed while the last is being sent is not lost", async () => {
  await saveUrl();
  const lead = await submit();
  await askForCall(lead);
  const requests = fakeHost(async (_, count) => {
    if (count === 2) await askForCall(lead, { phone: "555-010-0222" });
    return new Response();
  });
  await drain();
  expect(eventsIn(requests).at(-1).data.callRequest.phone).toBe("555-010-0222");
});

test("a change to the destination does not send a parked event after a later one", async () => {
  await saveUrl();
  const [overtaken] = await submitMany(2);
  await env.DB.exec("update outbox set state = 'parked'");
  await askForCall(overtaken);
  const requests = fakeHost();
  await drain();
  await staffCall("/api/webhook-secret", { method: "POST" });
  await drain();
  expect([requests.length, await states()]).toEqual([2, ["parked", "delivered", "delivered"]]);
});
