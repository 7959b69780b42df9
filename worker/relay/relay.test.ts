import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import {
  addDestination,
  fakeHost,
  hookUrl,
  saveUrl,
  states,
  submit,
  submitMany,
  testEnv,
} from "#tests/support/worker.ts";
import { sweepCron } from "#worker/crons.ts";
import { scheduled } from "#worker/scheduled.ts";

const live = () => testEnv({ RELAY: env.RELAY });
const relay = () => env.RELAY.getByName("destination-1");
const alarmTime = () => runInDurableObject(relay(), (_, state) => state.storage.getAlarm());
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

afterEach(() => runInDurableObject(relay(), (_, state) => state.storage.deleteAlarm()));

test("the visitor's reply does not wait for the receiver, and a lead that comes meanwhile follows", async () => {
  let isHanging = true;
  const requests = fakeHost(async () => {
    // Polled, because a promise cannot be shared with the Durable Object.
    await vi.waitUntil(() => !isHanging, { timeout: 20_000 });
    return new Response();
  });
  await saveUrl();
  await submit({}, { env: live() });
  await eventually(() => expect(requests).toHaveLength(1));
  expect((await submit({ firstName: "Sam" }, { env: live() })).status).toBe(200);
  isHanging = false;
  await eventually(async () => expect(await states()).toEqual(["delivered", "delivered"]));
});

test("a wake-up is not overwritten by the later time that a running alarm ends with", async () => {
  fakeHost(() => new Response(null, { status: 429, headers: { "Retry-After": "3600" } }));
  await saveUrl();
  await submit();
  await runInDurableObject(relay(), async (instance, { storage }) => {
    storage.kv.put("destination", 1);
    const earlier = Date.now() + 60_000;
    await storage.setAlarm(earlier);
    await instance.alarm();
    expect(await storage.getAlarm()).toBe(earlier);
  });
});

test("the cron sweep delivers a lead whose wake-up was lost", async () => {
  fakeHost();
  await saveUrl();
  await submit();
  expect(await alarmTime()).toBeNull();
  await scheduled({ cron: sweepCron }, live());
  await eventually(async () => expect(await states()).toEqual(["delivered"]));
});

test("an alarm that meets a D1 error sets another", async () => {
  fakeHost();
  await saveUrl();
  await submit();
  await env.DB.exec("alter table outbox_attempts rename to away");
  await runInDurableObject(relay(), (instance, { storage }) => {
    storage.kv.put("destination", 1);
    return instance.alarm();
  });
  await env.DB.exec("alter table away rename to outbox_attempts");
  expect(await runDurableObjectAlarm(relay())).toBe(true);
  expect(await states()).toEqual(["delivered"]);
});

test("a destination that hangs holds up no other", async () => {
  let isHanging = true;
  fakeHost(async ({ url }) => {
    if (url === hookUrl) await vi.waitUntil(() => !isHanging, { timeout: 20_000 });
    return new Response();
  });
  await saveUrl();
  await addDestination("crm");
  await submitMany(8, { env: live() });
  await eventually(async () =>
    expect((await states()).filter((state) => state === "delivered")).toHaveLength(8),
  );
  isHanging = false;
  await eventually(async () => expect(new Set(await states())).toEqual(new Set(["delivered"])));
});
