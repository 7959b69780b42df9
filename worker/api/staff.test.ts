import * as fc from "fast-check";
import { expect, test } from "vitest";
import { denials } from "#domain/staff/access.ts";
import { hour } from "#domain/time/durations.ts";
import {
  brokenDatabase,
  call,
  desk,
  drain,
  employer,
  fakeHost,
  health,
  hookUrl,
  invoke,
  listed,
  multiplyLead,
  rows,
  saveUrl,
  setClock,
  staffCall,
  staffKey,
  submit,
  testEnv,
  untilLimitWindowHasRoom,
} from "#tests/support/worker.ts";
import { signInWithKey, signOut } from "#worker/staff/access/session.ts";
import { staffApi } from "./staff.ts";

const sessionCookie = async () =>
  (await invoke((invocation) => signInWithKey(invocation, staffKey))).headers.get("Set-Cookie");
const withSession = async (headers = {}) => ({
  Cookie: (await sessionCookie()).split(";")[0],
  ...headers,
});

test("every staff call refuses everyone else, and does nothing", async () => {
  const requests = fakeHost();
  await saveUrl();
  await submit();
  await sessionCookie();
  const before = await rows("destinations");
  const strangers = [
    {},
    { headers: { Authorization: "Bearer wrong" } },
    {
      headers: {
        Cookie: `__Secure-staff_session=${(await rows("staff_sessions"))[0].token}.${"A".repeat(43)}%3D`,
      },
    },
    { headers: await withSession({ "Sec-Fetch-Site": "cross-site" }) },
    { headers: await withSession({ "Sec-Fetch-Site": "same-site" }) },
    { headers: await withSession({ Origin: "https://elsewhere.example" }) },
    { headers: await withSession(), env: testEnv({ STAFF_KEY: `${staffKey}-changed` }) },
    { headers: { Authorization: "Bearer short" }, env: testEnv({ STAFF_KEY: "short" }) },
    { headers: { Authorization: "Bearer undefined" }, env: testEnv({ STAFF_KEY: undefined }) },
  ];
  for (const { method, path } of staffApi.routes) {
    for (const stranger of strangers) {
      const body =
        method !== "GET" ? JSON.stringify({ url: "https://thief.example.com" }) : undefined;
      const reply = await call(`/api${path.replace(/:id\{.*?\}/, "1")}?route=A`, {
        method,
        body,
        ...stranger,
      });
      expect([reply.status, await reply.json()]).toEqual([
        401,
        { success: false, message: expect.any(String) },
      ]);
    }
  }
  expect([requests, await rows("destinations")]).toEqual([[], before]);
});

test("a session is private, uncached, and over in twelve hours", async () => {
  expect(await sessionCookie()).toMatch(/HttpOnly; Secure; SameSite=Strict/);
  const headers = await withSession({ "Sec-Fetch-Site": "same-origin" });
  const reply = await call("/api/leads", { headers });
  expect([reply.status, reply.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
  setClock(Date.now() + 12 * hour + 1);
  expect((await call("/api/leads", { headers })).status).toBe(401);
});

test("signing out ends that session, even for a copy of its cookie, and no other", async () => {
  const [ended, other] = [await withSession(), await withSession()];
  await invoke(signOut, { headers: ended });
  const status = async (headers) => (await call("/api/leads", { headers })).status;
  expect([await status(ended), await status(other)]).toEqual([401, 200]);
});

test("ten wrong keys a minute, by form or header, then 429; the right key still passes", async () => {
  await untilLimitWindowHasRoom();
  const address = { "CF-Connecting-IP": "203.0.113.7" };
  const byHeader = async (key) =>
    (await call("/api/leads", { headers: { ...address, Authorization: `Bearer ${key}` } })).status;
  const byForm = (key) =>
    invoke((invocation) => signInWithKey(invocation, key), { headers: address });
  for (let guess = 0; guess < 5; guess++) {
    expect([await byHeader("wrong"), await byForm("wrong")]).toEqual([401, denials.wrongKey]);
  }
  expect([await byHeader("wrong"), await byForm("wrong")]).toEqual([429, denials.tooManyGuesses]);
  expect(await byHeader(staffKey)).toBe(200);
  expect(await byForm(` ${staffKey}\n`)).toHaveProperty("headers");
});

test("the webhook URL is saved as pasted, refused with a reason, and turned off", async () => {
  const read = async () => (await staffCall("/api/webhook-url")).json();
  const { signingSecret } = await read();
  expect(await (await saveUrl(` ${hookUrl}\n`)).json()).toEqual({
    success: true,
    message: "Webhook URL updated successfully!",
  });
  expect((await (await saveUrl(" ")).json()).message).toBe("Please enter a webhook URL");
  expect((await saveUrl("https://site.example/api/contact")).status).toBe(400);
  expect(await read()).toMatchObject({ url: hookUrl, signingSecret });

  await staffCall("/api/webhook-secret", { method: "POST" });
  expect((await read()).signingSecret).not.toBe(signingSecret);
  await staffCall("/api/webhook-url", { method: "DELETE" });
  await submit();
  const requests = fakeHost();
  await drain();
  expect([(await read()).url, requests]).toEqual(["", []]);
});

test("a test sends made-up data of each type and stores nothing", async () => {
  const requests = fakeHost(
    (_, count) => new Response("hello", { status: count === 3 ? 404 : 200 }),
  );
  expect((await staffCall("/api/test-webhook?route=A")).status).toBe(409);
  await saveUrl();
  expect((await (await staffCall("/api/test-webhook")).json()).examples).toHaveLength(3);
  expect((await staffCall("/api/test-webhook?route=D")).status).toBe(400);

  const results = [];
  for (const route of "ABc")
    results.push(await (await staffCall(`/api/test-webhook?route=${route}`)).json());
  expect(results).toMatchObject([
    { success: true, status: 200, response: "hello", data: { formType: "individual" } },
    { success: true, data: { formType: "employer" } },
    { success: false, status: 404, data: { formType: "contact" } },
  ]);
  expect(requests.map(({ body }) => JSON.parse(body).type)).toEqual(["test", "test", "test"]);
  expect([await rows("leads"), await rows("outbox")]).toEqual([[], []]);
});

test("search finds a lead by what a person would type", async () => {
  const { reference } = await submit({
    ...employer,
    firstName: "José",
    lastName: "O’Peña-Weiß",
    email: "j+camp@Example.org",
    cellPhone: "(555) 010-0199 x12",
    workPhone: "07700 900123",
    companyName: "100% Ørsted Pools",
  });
  await submit({ cellPhone: "555-777-1234" });
  const found = async (q) =>
    (await listed(new URLSearchParams({ q }))).map((lead) => lead.reference);
  const queries = [
    "jose",
    "PEÑA",
    "o'pena weiss",
    "Weiß, José",
    "J+CAMP@example",
    "ørsted",
    "%",
    "+1 555.010.0199",
    "5550100199",
    "555-010-0199 ext. 12",
    "0199",
    "+44 7700 900123",
    reference.toLowerCase(),
    reference.replace("-", ""),
  ];
  for (const q of queries) expect([q, await found(q)]).toEqual([q, [reference]]);
  for (const q of ["_", "jose rivera", "' or 1=1 --", "x".repeat(254)])
    expect([q, await found(q)]).toEqual([q, []]);
  expect((await listed("type=employer")).length).toBe(1);
});

test("paging gives each lead once, newest first, though more arrive", async () => {
  await submit();
  await multiplyLead(120);
  const seen = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await (await staffCall(`/api/leads?cursor=${cursor}`)).json();
    seen.push(...page.leads.map(({ reference }) => reference));
    await submit({ lastName: `After ${cursor}` });
    cursor = page.nextCursor;
  }
  expect([seen.length, new Set(seen).size, seen[0]]).toEqual([120, 120, "COPY-120"]);
});

test("arbitrary queries and cursors get a list or a 400", async () => {
  await submit();
  const value = fc.oneof(
    fc.string({ unit: "binary", maxLength: 300, size: "max" }),
    fc.string(),
    fc.bigInt().map(String),
    fc.lorem({ maxCount: 60 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom("q", "status", "cursor", "type", "delivery"), value, {
        maxKeys: 2,
      }),
      async (query) => {
        expect([200, 400]).toContain(
          (await staffCall(`/api/leads?${new URLSearchParams(query)}`)).status,
        );
      },
    ),
    { seed: 2027, numRuns: 150 },
  );
});

test("health is 503 when D1 is down or a delivery is over an hour old", async () => {
  await saveUrl();
  await submit();
  expect(await (await call("/api/health")).json()).toEqual({ ok: true });
  expect((await call("/api/health", { env: testEnv({ DB: brokenDatabase() }) })).status).toBe(503);
  setClock(Date.now() + hour + 1000);
  expect((await call("/api/health")).status).toBe(503);
});

test("during an outage nothing but a delivery makes health good again", async () => {
  await saveUrl();
  await submit();
  setClock(Date.now() + 24 * hour);
  for (const attempt of [
    () => desk((staff) => staff.replayUndelivered()),
    () => staffCall("/api/webhook-secret", { method: "POST" }),
    () => saveUrl("https://other.example.com/hook"),
  ]) {
    await attempt();
    await drain();
    expect(await health()).toBe(503);
  }
  fakeHost();
  await saveUrl();
  await drain();
  expect(await health()).toBe(200);

  const [{ id }] = await rows("outbox");
  await desk((staff) => staff.replay(id));
  expect(await health()).toBe(200);
});
