import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { day } from "#domain/time/durations.ts";
import {
  addDestination,
  desk,
  drain,
  eventsIn,
  fakeHost,
  health,
  healthOfMain,
  hookUrl,
  listed,
  patchDestination,
  saveUrl,
  setClock,
  staffCall,
  states,
  submit,
} from "#tests/support/worker.ts";

const listing = async () => (await staffCall("/api/destinations")).json();
const post = (json) => staffCall("/api/destinations", { json });

test("each destination signs with its own secret, and sends its own header, which is never shown", async () => {
  const crm = await addDestination("crm", { authorization: " Authorization: Bearer hush-hush\n" });
  const chat = await addDestination("chat");
  await submit();
  const requests = fakeHost(({ headers }) => Response.json(headers));
  for (const { id } of [crm, chat]) await drain(undefined, id);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer hush-hush",
    undefined,
  ]);
  const [{ body, headers }] = requests;
  expect(new Webhook(crm.signingSecret).verify(body, headers)).toHaveProperty(
    "type",
    "lead.created",
  );
  expect(() => new Webhook(chat.signingSecret).verify(body, headers)).toThrow("signature");
  expect(JSON.stringify([crm, await listing()])).not.toContain("hush");
});

test("the header is kept on the same host, and cleared on another", async () => {
  const crm = await addDestination("crm", { authorization: "Bearer hush" });
  const hasHeader = async (json) =>
    (await (await patchDestination(crm, json)).json()).destination.hasAuthorization;
  expect(await hasHeader({ name: "Renamed" })).toBe(true);
  expect(await hasHeader({ url: "https://crm.example.com/other" })).toBe(true);
  expect(await hasHeader({ url: "https://other.example.com/" })).toBe(false);
  expect(await hasHeader({ url: "https://third.example.com/", authorization: "Bearer new" })).toBe(
    true,
  );
});

test("a replaced secret signs beside the new one for 24 hours", async () => {
  await saveUrl();
  const secrets = [(await listing()).destinations[0].signingSecret];
  for (const path of ["/api/webhook-secret", "/api/destinations/1/secret"]) {
    await staffCall(path, { method: "POST" });
    secrets.push((await listing()).destinations[0].signingSecret);
  }
  async function verifying(lastName) {
    await submit({ lastName });
    const requests = fakeHost();
    await drain();
    const [{ body, headers }] = requests;
    return secrets.map((secret) =>
      headers["webhook-signature"].includes(
        new Webhook(secret).sign(
          headers["webhook-id"],
          new Date(headers["webhook-timestamp"] * 1000),
          body,
        ),
      ),
    );
  }
  expect(await verifying("Early")).toEqual([true, true, true]);
  setClock(Date.now() + day + 1000);
  expect(await verifying("Late")).toEqual([false, false, true]);
});

test("a paused destination keeps its events without alarm, and sends them when resumed", async () => {
  const crm = await addDestination("crm");
  await patchDestination(crm, { paused: true });
  await submit();
  setClock(Date.now() + 8 * day);
  const requests = fakeHost();
  await patchDestination(crm, { url: "https://crm.example.com/moved" });
  await drain(undefined, crm.id);
  expect([requests, await health()]).toEqual([[], 200]);
  await patchDestination(crm, { paused: false });
  await drain(undefined, crm.id);
  expect(requests).toHaveLength(1);
});

test("a business that uses no webhook is neither warned nor behind, until it saves a URL", async () => {
  await submit();
  await patchDestination({ id: 1 }, { unused: true });
  await submit({ firstName: "Sam" });
  const { counts } = await desk((staff) => staff.overview());
  expect([await healthOfMain(), counts.undelivered, await listed("delivery=undelivered")]).toEqual([
    "unused",
    0,
    [],
  ]);

  await saveUrl();
  const { reference } = await submit({ firstName: "Lee" });
  const requests = fakeHost();
  await drain();
  expect(eventsIn(requests)).toMatchObject([{ data: { reference } }]);
});

test("removing a destination removes its backlog, and nothing else", async () => {
  await saveUrl();
  const { id } = await addDestination("crm");
  await submit();
  fakeHost();
  await drain();
  const remove = async (which) =>
    (await staffCall(`/api/destinations/${which}`, { method: "DELETE" })).status;
  expect([await remove(id), await remove(id), await remove(1), await remove(0)]).toEqual([
    200, 404, 409, 404,
  ]);
  expect([await states(), await listed("delivery=undelivered")]).toEqual([["delivered"], []]);
  expect((await addDestination("crm")).id).not.toBe(id);
});

test("there are ten at most, however many are added at once, and none twice", async () => {
  const twice = await Promise.all([addDestination("same"), addDestination("same")]);
  expect(twice.filter(Boolean)).toHaveLength(1);
  await Promise.all(Array.from({ length: 12 }, (_, n) => addDestination(`d${n}`)));
  expect((await listing()).destinations).toHaveLength(10);
  expect((await (await post({ name: "More", url: hookUrl })).json()).message).toContain(
    "10 destinations at most",
  );
});

test.for([
  [{ name: " " }, "name"],
  [{ url: "http://10.0.0.1/" }, "url"],
  [{ url: 7 }, "url"],
  [{ events: [] }, "events"],
  [{ events: ["lead.exploded"] }, "events"],
  [{ authorization: "Bearer é" }, "authorization"],
])("%j is refused, new or as a change", async ([bad, field]) => {
  const existing = await addDestination("crm");
  for (const reply of [
    await post({ name: "New", url: hookUrl, ...bad }),
    await patchDestination(existing, bad),
  ])
    expect([reply.status, Object.keys((await reply.json()).errors)]).toEqual([400, [field]]);
});

test("a test names the URL that it tried, and staff can read the body that Slack was sent", async () => {
  const slack = await addDestination("slack", { url: "https://hooks.slack.com/services/T0/B0/X" });
  const requests = fakeHost();
  const tested = await (
    await staffCall(`/api/destinations/${slack.id}/test`, { method: "POST" })
  ).json();
  expect(tested).toMatchObject({ success: true, url: slack.url });
  await submit();
  await drain(undefined, slack.id);
  const [{ deliveryId }] = (await listing()).destinations[1].recent;
  expect((await (await staffCall(`/api/deliveries/${deliveryId}`)).json()).body).toBe(
    requests[1].body,
  );
});
