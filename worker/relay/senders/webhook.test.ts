import { Webhook } from "standardwebhooks";
import { beforeEach, expect, test, vi } from "vitest";
import { day, hour, minute, second } from "#domain/time/durations.ts";
import {
  answering,
  desk,
  drain,
  fakeHost,
  health,
  healthOfMain,
  hookUrl,
  rows,
  saveUrl,
  setClock,
  staffCall,
  states,
  submit,
  submitMany,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { Lane } from "#worker/relay/lane/lane.ts";

beforeEach(() => setClock("2027-06-01T12:00:00Z"));

test("503, 503, 200: delivered with the same id and body, each attempt signed and recorded", async () => {
  const { signingSecret } = await (await staffCall("/api/webhook-url")).json();
  const verified = [];
  const requests = fakeHost(({ body, headers }, count) => {
    verified.push(new Webhook(signingSecret).verify(body, headers));
    return answering(count < 3 ? 503 : 200)();
  });
  await saveUrl();
  const { reference } = await submit({ message: "=1+1 <b>José</b>" });
  for (let next = await drain(); next !== null; next = await drain()) setClock(next);

  expect(verified).toHaveLength(3);
  expect(verified[2]).toMatchObject({
    type: "lead.created",
    timestamp: "2027-06-01T12:00:00.000Z",
    data: { reference, message: "=1+1 <b>José</b>" },
  });
  expect(new Set(requests.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect((await rows("outbox_attempts")).map(({ status, reply }) => `${status} ${reply}`)).toEqual([
    "503 the reply",
    "503 the reply",
    "200 the reply",
  ]);
});

test("a week-long outage backs off, parks the delivery, and loses nothing", async () => {
  fakeHost(answering(500));
  await saveUrl();
  const { reference } = await submit();
  const start = Date.now();
  const waits = [];
  for (let next = await drain(); next !== null; next = await drain()) {
    waits.push(next - Date.now());
    // After four hours, it skips to the last minutes of the week.
    setClock(next - start > 4 * hour ? Math.max(next, start + 7 * day - 20 * minute) : next);
  }
  const planned = [5 * second, 30 * second];
  expect(waits.slice(0, 2).map((wait, n) => Math.abs(wait / planned[n] - 1) <= 0.1)).toEqual([
    true,
    true,
  ]);
  expect([waits.at(-1), (await rows("outbox_attempts")).length]).toEqual([5 * minute, 50]);
  expect((Date.now() - start) / day).toBeCloseTo(7, 1);
  expect([(await rows("outbox"))[0].state, await health()]).toEqual(["parked", 503]);

  const requests = fakeHost();
  await desk((staff) => staff.replayUndelivered());
  await drain();
  expect(await health()).toBe(200);
  expect(requests.map(({ body }) => JSON.parse(body).data.reference)).toEqual([reference]);
});

test("only a parked delivery can be dismissed, and then it stays unsent", async () => {
  await submit();
  const [{ id }] = await rows("outbox");
  await desk((staff) => staff.dismiss(id));
  expect((await rows("outbox"))[0].state).toBe("pending");
  await testEnv().DB.exec("update outbox set state = 'parked'");
  await desk((staff) => staff.dismiss(id));
  const requests = fakeHost();
  await saveUrl();
  await drain();
  expect(requests).toEqual([]);
});

test("with no URL a delivery waits, however long, and health is fine", async () => {
  await submit();
  setClock(Date.now() + 30 * day);
  expect([await drain(), await health()]).toEqual([null, 200]);
  const requests = fakeHost();
  await saveUrl();
  await drain();
  expect([requests.length, await health()]).toEqual([1, 200]);
});

test.for([
  ["600", 600 * second],
  ["Tue, 01 Jun 2027 13:00:00 GMT", hour],
  ["99999999999", day],
])("Retry-After %s is heeded", async ([value, wait]) => {
  fakeHost(answering(429, { "Retry-After": value }));
  await saveUrl();
  await submit();
  expect((await drain()) - Date.now()).toBe(wait);
});

test("410 pauses the endpoint until a URL is saved", async () => {
  const requests = fakeHost((_, count) => answering(count === 1 ? 410 : 200)());
  await saveUrl();
  await submit();
  await drain();
  await submit({ firstName: "Sam" });
  expect([await drain(), requests.length, await healthOfMain()]).toEqual([null, 1, "gone"]);
  await saveUrl();
  await drain();
  expect((await rows("outbox")).map(({ state }) => state)).toEqual(["delivered", "delivered"]);
});

test.for([
  ["https://script.googleusercontent.com/macros/echo?x=1", "delivered", /Apps Script/],
  [
    "https://script.googleusercontent.com.example.org/",
    "pending",
    /Redirected to script.googleusercontent.com.example.org/,
  ],
  ["/login", "pending", /not followed/],
])("a 302 to %s leaves the delivery %s", async ([Location, state, reply]) => {
  const requests = fakeHost(answering(302, { Location }));
  await saveUrl();
  await submit();
  await drain();
  expect(requests).toMatchObject([{ url: hookUrl, redirect: "manual" }]);
  expect([(await rows("outbox"))[0].state, (await rows("outbox_attempts"))[0].reply]).toEqual([
    state,
    expect.stringMatching(reply),
  ]);
});

test("Apps Script's 200 is an error page, not a delivery", async () => {
  fakeHost(() => new Response("<!DOCTYPE html><title>Error</title>"));
  await saveUrl("https://script.google.com/macros/s/abc/exec");
  await submit();
  await drain();
  expect([(await rows("outbox"))[0].state, (await rows("outbox_attempts"))[0].reply]).toEqual([
    "pending",
    expect.stringContaining("script failed"),
  ]);
});

test("a hang ends after 15 seconds, and holds up no other lead", async () => {
  await saveUrl();
  await submitMany(3);
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  const requests = fakeHost(({ signal }, count) =>
    count === 1
      ? new Promise((_, reject) => signal.addEventListener("abort", reject))
      : new Response(),
  );
  const draining = drain();
  while (requests.length < 3) await scheduler.wait(10);
  while ((await states()).filter((state) => state === "delivered").length < 2)
    await scheduler.wait(10);
  await vi.advanceTimersByTimeAsync(15 * second);
  await draining;
  expect((await rows("outbox_attempts")).map(({ status, reply }) => status ?? reply)).toEqual([
    200,
    200,
    "No reply within 15 seconds.",
  ]);
});

test("an endless reply still counts, and only its start is kept", async () => {
  const chunk = new TextEncoder().encode("x".repeat(5000));
  fakeHost(() => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(chunk) })));
  await saveUrl();
  await submit();
  await drain();
  expect(await rows("outbox_attempts")).toMatchObject([{ status: 200, reply: "x".repeat(300) }]);
});

test("first attempts go before retries", async () => {
  fakeHost(answering(500));
  await saveUrl();
  await submitMany(8);
  await drain();
  setClock(Date.now() + minute);
  const { reference } = await submit();
  const requests = fakeHost();
  await drain();
  expect(JSON.parse(requests[0].body).data.reference).toBe(reference);
});

test("one run stays within the free plan's 50 subrequests, and asks for another", async () => {
  const requests = fakeHost();
  await saveUrl();
  await submitMany(60);
  const DB = watchedDatabase((run) => run());
  expect(await new Lane(testEnv({ DB }), 1).run(0)).toBe(Date.now());
  expect(DB.trips + requests.length).toBeLessThanOrEqual(50);
});

test("a 200 whose body never comes is settled by its status", async () => {
  fakeHost(() => new Response(new ReadableStream()));
  await saveUrl();
  await submit();
  await drain();
  expect(await states()).toEqual(["delivered"]);
});

test("deleting a lead mid-attempt does not disturb the others", async () => {
  await saveUrl();
  const [doomed] = await submitMany(3);
  fakeHost(async ({ body }) => {
    if (body.includes(doomed.reference)) await desk((staff) => staff.deleteLead(doomed.reference));
    return new Response();
  });
  await drain();
  expect((await rows("outbox")).map(({ state }) => state)).toEqual(["delivered", "delivered"]);
  expect(await rows("outbox_attempts")).toHaveLength(2);
});

test("a URL saved mid-attempt is used at once, whatever the old one answers", async () => {
  await saveUrl();
  await submit();
  const requests = fakeHost(async ({ url }) => {
    if (url !== hookUrl) return new Response();
    setClock(Date.now() + 1);
    await saveUrl("https://new.example.com/hook");
    return answering(410, { "Retry-After": "3600" })();
  });
  await drain();
  expect(requests.map(({ url }) => url)).toEqual([hookUrl, "https://new.example.com/hook"]);
});

test.for([1, 2])(
  "a D1 error at round trip %i loses no delivery, and changes no id",
  async (failing) => {
    const requests = fakeHost();
    await saveUrl();
    await submitMany(2);
    const DB = watchedDatabase((run, trip) =>
      trip === failing ? Promise.reject(new Error("D1_ERROR")) : run(),
    );
    await expect(drain(testEnv({ DB }))).rejects.toThrow("D1_ERROR");
    await drain();
    expect((await rows("outbox")).map(({ state }) => state)).toEqual(["delivered", "delivered"]);
    expect(new Set(requests.map(({ headers }) => headers["webhook-id"])).size).toBe(2);
  },
);

test("Slack gets its own format, in which a visitor can mention nobody and link nowhere", async () => {
  const requests = fakeHost();
  await saveUrl("https://hooks.slack.com/services/T0/B0/X");
  const { reference } = await submit({
    firstName: "<!channel> @here evil.example",
    message: `<https://evil.example|pay> ${"&".repeat(4900)}`,
  });
  await drain();
  const {
    text,
    blocks: [heading, ...rest],
  } = JSON.parse(requests[0].body);
  const link = `<https://site.example/staff/leads/${reference}|New lead ${reference}>`;
  expect(heading.text.text).toBe(`*${link}*`);
  expect(text.replace(link, "")).not.toMatch(/[<>]|@here|evil\.example/);
  for (const block of rest) {
    expect(block.text).toMatchObject({
      type: "plain_text",
      text: expect.not.stringMatching(/[<>]/),
    });
    expect(block.text.text.length).toBeLessThanOrEqual(3000);
  }
  expect(
    rest
      .map((block) => block.text.text)
      .join("")
      .match(/&amp;/g),
  ).toHaveLength(4900);
});
