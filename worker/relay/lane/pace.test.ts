import { beforeEach, expect, test, vi } from "vitest";
import { hour, minute, second } from "#domain/time/durations.ts";
import {
  answering,
  desk,
  drain,
  eventsIn,
  fakeHost,
  healthOfMain,
  hookUrl,
  saveUrl,
  setClock,
  states,
  submit,
  submitMany,
  testEnv,
} from "#tests/support/worker.ts";
import { Lane } from "./lane.ts";

beforeEach(() => setClock("2027-06-01T14:10:00Z"));

async function backlog(count, url = hookUrl) {
  const leads = await submitMany(count);
  await saveUrl(url);
  return leads;
}

/** Runs the relay on the test's clock. */
async function runFor(duration) {
  const end = Date.now() + duration;
  for (let next = await drain(); next !== null && next < end; next = await drain()) setClock(next);
}

test("a receiver that takes one a second gets one a second, by two requests each", async () => {
  await backlog(80);
  let [accepted, lastAt] = [0, 0];
  const requests = fakeHost(() => {
    if (Date.now() - lastAt < second) return answering(429, { "Retry-After": "1" })();
    [accepted, lastAt] = [accepted + 1, Date.now()];
    return new Response();
  });
  await runFor(minute);
  expect(accepted).toBeGreaterThanOrEqual(58);
  expect(requests.length).toBeLessThan(2.2 * accepted);
  expect(await healthOfMain()).toBe("slowed");
});

test("a receiver that only ever answers 429 is asked less and less", async () => {
  await backlog(20);
  const requests = fakeHost(answering(429));
  await runFor(10 * minute);
  expect(requests.length).toBeLessThan(16);
});

test("a backlog goes to Slack at one a second, oldest first", async () => {
  const leads = await backlog(8, "https://hooks.slack.com/services/T0/B0/X");
  const times = [];
  const requests = fakeHost(() => (times.push(Date.now()), new Response("ok")));
  await runFor(minute);
  expect(requests.map(({ body }) => body.match(/New lead ([\w-]+)/)[1])).toEqual(
    leads.map(({ reference }) => reference),
  );
  expect(Math.min(...times.slice(1).map((time, n) => time - times[n]))).toBeGreaterThanOrEqual(
    second,
  );
});

test("a dead receiver is probed, and its whole backlog follows as soon as it answers", async () => {
  await backlog(40);
  const probes = fakeHost(answering(503));
  await runFor(30 * minute);
  expect(probes.length).toBeLessThan(35);
  expect(await healthOfMain()).toBe("failing");

  setClock(await drain());
  fakeHost();
  await drain();
  expect([new Set(await states()), await healthOfMain()]).toEqual([
    new Set(["delivered"]),
    "working",
  ]);
});

test("in an outage a new lead is tried at once", async () => {
  await backlog(10);
  fakeHost(answering(503));
  await runFor(hour);
  setClock(Date.now() + 2 * second);
  const { reference } = await submit();
  const requests = fakeHost();
  await drain();
  expect([eventsIn(requests)[0].data.reference, requests.length]).toEqual([reference, 11]);
});

test("a message that alone is refused waits longer each time, while the rest go on", async () => {
  await saveUrl();
  const { reference } = await submit();
  const requests = fakeHost(({ body }) => answering(body.includes(reference) ? 400 : 200)());
  for (let n = 0; n < 60; n++) {
    await submit({ lastName: `N${n}` });
    await drain();
    setClock(Date.now() + 10 * second);
  }
  expect(requests.filter(({ body }) => body.includes(reference))).toHaveLength(4);
});

test("with five connections hanging, a fresh lead goes on the sixth, and the backlog does not", async () => {
  await backlog(20);
  const { promise: ended, resolve: end } = Promise.withResolvers();
  const requests = fakeHost(({ body }) =>
    body.includes("Fresh") ? new Response() : ended.then(() => new Response()),
  );
  const lane = new Lane(testEnv(), 1);
  const running = lane.run(0);
  await vi.waitFor(() => expect(requests).toHaveLength(5));
  await submit({ firstName: "Fresh" });
  lane.nudge();
  await vi.waitFor(async () => expect(await states()).toContain("delivered"));
  expect(requests).toHaveLength(6);
  end();
  await running;
});

test("saving another wrong URL in an outage leaves the warning, and shows the new attempt", async () => {
  await backlog(4);
  fakeHost(answering(404));
  await drain();
  await saveUrl("https://also-wrong.example.com/");
  expect(await healthOfMain()).toBe("failing");
  await drain();
  const [main] = (await desk((staff) => staff.destinations())).destinations;
  expect(main).toMatchObject({ health: "failing", undelivered: 4 });
  expect(main.recent[0]).toMatchObject({ url: "https://also-wrong.example.com/", status: 404 });
});
