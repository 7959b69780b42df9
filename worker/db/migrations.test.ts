import { env } from "cloudflare:workers";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { releases, restoreRelease, upgrade } from "#tests/support/releases.ts";
import {
  act,
  askForCall,
  desk,
  drain,
  dueLeads,
  fakeHost,
  listed,
  readReceipt,
  rows,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

// The leads in the backup of release 1.0.0.
const references = {
  individual: "9Q1HY-5GT96",
  employer: "9030P-E0J94",
  contact: "C2GNQ-JCHQM",
  held: "AS055-DCGYY",
};

const mainWebhook = async () => (await staffCall("/api/webhook-url")).json();
const open = async (reference) => (await desk((staff) => staff.openLead(reference))).file;

const schema = async () =>
  (
    await env.DB.prepare(
      "select name, sql from sqlite_master where name <> 'd1_migrations' order by name",
    ).all()
  ).results;
const newSiteSchema = await schema();

test.for(releases)("release %s upgrades to the schema of a new site", async (release) => {
  await restoreRelease(release);
  await upgrade();
  expect(await schema()).toEqual(newSiteSchema);
});

test("a database of release 1.0.0 opens whole", async () => {
  await restoreRelease("1.0.0");
  const [stored, [endpoint]] = [await rows("leads"), await rows("endpoint")];
  await upgrade();

  expect([...(await listed("status=held")), ...(await listed())]).toMatchObject(
    stored
      .toReversed()
      .map((row) => ({ ...JSON.parse(row.data), status: row.status, heldReason: row.held_reason })),
  );
  expect(await open(references.individual)).toMatchObject({
    timeline: [
      { kind: "note", by: "Staff key", text: "Rang twice.\nWants a weekend class." },
      { kind: "received" },
    ],
    deliveries: [
      { state: "delivered", attempts: [{ status: 200, reply: "Accepted", wasAccepted: true }] },
    ],
  });
  expect(await open(references.employer)).toMatchObject({
    data: { quote: { route: "onsite", totalCents: 8009_00 } },
    deliveries: [{ state: "parked", attempts: [{ status: 503 }, { status: 503 }] }],
  });
  expect(await dueLeads()).toEqual([references.contact]);
  const found = async (query) => (await listed(query)).map(({ reference }) => reference);
  expect(await found("q=jose")).toEqual([references.individual]);
  expect(await found("type=employer")).toEqual([references.employer]);
  expect(await found("delivery=undelivered")).toEqual([references.contact, references.employer]);
  expect(await (await staffCall("/api/leads.csv")).text()).toContain("25 × Waterfront Lifeguard");
  expect(await mainWebhook()).toMatchObject({
    url: endpoint.url,
    signingSecret: endpoint.signing_secret,
  });
});

test("its pending deliveries are sent under their old ids and bodies, and its parked one on replay", async () => {
  await restoreRelease("1.0.0");
  const [queued, [{ signing_secret: secret }]] = [await rows("deliveries"), await rows("endpoint")];
  await upgrade();
  const requests = fakeHost(({ body, headers }) =>
    Response.json(new Webhook(secret).verify(body, headers).type),
  );
  const sent = () =>
    requests
      .splice(0)
      .map(({ headers, body }) => [headers["webhook-id"], body])
      .toSorted();
  const inState = (wanted) =>
    queued
      .filter(({ state }) => state === wanted)
      .map(({ id, body }) => [id, body])
      .toSorted();

  await drain();
  expect(sent()).toEqual(inState("pending"));
  await desk((staff) => staff.replayUndelivered());
  await drain();
  expect(sent()).toEqual(inState("parked"));
  expect(await listed("delivery=undelivered")).toEqual([]);
});

test("its leads can still be repeated, released and rescheduled, but a receipt that it shared is over", async () => {
  await restoreRelease("1.0.0");
  const stored = await rows("leads");
  const [shared, , own] = stored.map(({ reference, receipt_secret: secret }) => ({
    reference,
    cookie: `receipt_${reference.replace("-", "")}=${secret}`,
  }));
  await upgrade();

  expect(await readReceipt(shared)).toBeUndefined();
  expect(await askForCall(own)).toEqual({ ok: true });
  const quoteLines = { "waterfront-lifeguard": 25, "bls-cpr": 6 };
  for (const { reference, data } of stored.slice(0, 3)) {
    const answers = JSON.parse(data);
    const again = answers.quote ? { ...answers, quoteLines, courseQuantities: {} } : answers;
    expect(await submit(again)).toMatchObject({ reference, repeat: true });
  }
  await desk((staff) => staff.act(references.held, { intent: "release" }));
  const requests = fakeHost();
  await drain();
  expect(requests.map(({ headers }) => headers["webhook-id"])).toEqual(
    expect.arrayContaining([`msg_${references.held}_created`, `msg_${references.contact}_call_2`]),
  );
});

test("a lead that it made too large to restore is brought under the limit, and can still be found", async () => {
  await restoreRelease("1.0.0");
  await env.DB.prepare("update leads set search_text = ? where id = 1")
    .bind("ص".repeat(60_000))
    .run();
  await upgrade();
  expect((await rows("leads"))[0].search_text.length).toBeLessThan(1000);
  expect(await listed("q=visitor1@example.com")).toHaveLength(1);
});

test.for([2, 3, 4, 5, 6, 7, 8, 9])(
  "a 1.0.0 site whose deploy stopped after %i migrations loses nothing that it wrote since",
  async (count) => {
    await restoreRelease("1.0.0");
    await upgrade(count);
    const [url, signingSecret] = ["https://moved.example.com/hook", `whsec_${"A".repeat(44)}`];
    const [now, sent] = [Date.now(), `msg_${references.contact}_created`];
    await env.DB.exec(
      `
      update endpoint set url = '${url}', signing_secret = '${signingSecret}', changed_at = ${now}
      insert into attempts (delivery_id, at, status, duration_ms, reply) values ('${sent}', ${now}, 200, 5, 'ok')
      update deliveries set state = 'delivered' where id = '${sent}'
      insert into deliveries (id, lead_id, type, state, started_at, failures, next_attempt_at, body) values ('msg_late', 1, 'lead.call_requested', 'pending', ${now}, 0, 0, '{}')
    `.trim(),
    );
    await upgrade();

    expect(await mainWebhook()).toMatchObject({ url, signingSecret });
    const { deliveries } = await open(references.contact);
    const { attempts } = deliveries.find(({ state }) => state === "delivered");
    expect(attempts.map(({ status }) => status).toSorted()).toEqual([200, 503]);
    const requests = fakeHost();
    await drain();
    expect(requests.map(({ headers }) => headers["webhook-id"]).toSorted()).toEqual([
      `msg_${references.contact}_call_1`,
      "msg_late",
    ]);
  },
);

test.for([
  `url = 'https://later.example.com/hook', changed_at = changed_at + 1`,
  `signing_secret = 'whsec_later', old_secrets = json_array(json_object('secret', signing_secret, 'until', 0))`,
  `state = 'paused'`,
])("what 1.0.0 left behind does not undo a later release's %s", async (change) => {
  await restoreRelease("1.0.0");
  await upgrade(9);
  await env.DB.exec(`update destinations set ${change} where id = 1`);
  const stored = async () => [
    (await rows("destinations")).find(({ id }) => id === 1),
    await rows("outbox_attempts"),
  ];
  const before = await stored();
  await upgrade();
  expect(await stored()).toMatchObject(before);
});

test("corrections that were stored before there was a timeline move to it", async () => {
  await restoreRelease("1.0.0");
  await upgrade(5);
  await env.DB.prepare("insert into corrections (lead_id, at, earlier) values (2, 0, ?)")
    .bind('[{"label":"City","value":"Waco"}]')
    .run();
  await upgrade();
  expect((await open(references.employer)).timeline[0]).toMatchObject({
    kind: "edit",
    changes: [{ label: "City", from: "Waco", to: "(not recorded)" }],
  });
});

test("every table is created after those that it refers to, or a backup could not be restored", async () => {
  const { results } = await env.DB.prepare(
    "select name, sql from sqlite_master where type = 'table' order by rowid",
  ).all();
  const foreignKeys = results.flatMap(({ name, sql }, position) =>
    [...sql.matchAll(/REFERENCES `(\w+)`/g)].map(([, parent]) => ({
      name,
      isAfterParent: results.slice(0, position).some((table) => table.name === parent),
    })),
  );
  expect(foreignKeys.length).toBeGreaterThan(0);
  expect(foreignKeys.filter(({ isAfterParent }) => !isAfterParent)).toEqual([]);
});

test("an old lead is found by its place, course and notes, and what it lacks is unknown", async () => {
  await restoreRelease("1.0.0");
  await env.DB.exec("update leads set status = 'won' where id = 1");
  await upgrade();
  const found = async (q) =>
    (await listed(new URLSearchParams({ q }))).map(({ reference }) => reference);
  const [{ city }] = await listed(`sameEmailAs=${references.individual}`);
  expect(await found(`rang twice ${city} jose`)).toEqual([references.individual]);
  expect(await found("waterfront bls")).toEqual([references.employer]);

  await act({ reference: references.individual }, "called", { outcome: "reached" });
  const { report } = await desk((staff) => staff.report({ from: "2027-01-01", to: "2027-01-02" }));
  expect(report).toMatchObject({ undatedWins: 1, total: { leads: 3, wins: 0, medianWait: null } });
  expect(report.total.unknownWaits).toBeGreaterThan(0);
  expect(await listed("won=undated")).toMatchObject([
    { wonAt: null, wonCents: null, firstContactAt: null },
  ]);
  expect((await listed("sort=value"))[0].reference).toBe(references.employer);
});

test("the times of a first contact and a win are taken from the timeline, where it has them", async () => {
  await restoreRelease("1.0.0");
  await upgrade(6);
  const moves = [
    [1, 1000, "new", "contacted"],
    [1, 2000, "contacted", "won"],
    [2, 3000, "contacted", "won"],
  ];
  await env.DB.batch([
    env.DB.prepare("update leads set status = 'won' where id < 3"),
    ...moves.map(([id, at, from, to]) =>
      env.DB.prepare(
        "insert into timeline (lead_id, at, by, happening) values (?, ?, 'Staff key', ?)",
      ).bind(id, at, JSON.stringify({ kind: "status", from, to })),
    ),
  ]);
  await upgrade();
  expect((await rows("leads")).slice(0, 2)).toMatchObject([
    { first_contact_at: 1000, won_at: 2000 },
    { first_contact_at: 0, won_at: 3000 },
  ]);
});
