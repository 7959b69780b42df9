import { env } from "cloudflare:workers";
import { encodeBase64 } from "hono/utils/encode";
import { Webhook } from "standardwebhooks";
import { beforeEach, expect, test } from "vitest";
import { mainWebhookId, staffEmailId, visitorEmailId } from "#domain/delivery/destination.ts";
import { denials } from "#domain/staff/access.ts";
import recorded from "#tests/fixtures/release-1.3.0.json" with { type: "json" };
import { restoreRelease, upgrade } from "#tests/support/releases.ts";
import { accept, logIn, statusFor } from "#tests/support/team.ts";
import {
  call,
  desk,
  drain,
  eventsIn,
  fakeHost,
  individual,
  invoke,
  listed,
  readReceipt,
  rows,
  setClock,
  staffCall,
  submit,
  testEnv,
  withEmail,
} from "#tests/support/worker.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import { acceptQuote, readQuoteByLink } from "#worker/leads/quote-link.ts";
import { cancelCallByLink, readRequest } from "#worker/leads/request-link.ts";

// `recorded` goes with the backup: the secrets that release 1.3.0 gave out, what its API said of each
// lead, and the statements that it sent to D1 to store one more.
const { leads, quotes, requestLinks, tokens } = recorded;
const referenceOf = (name) => leads[name].lead.reference;
const read = async (reference) => (await staffCall(`/api/leads/${reference}`)).json();
const crmId = 2;

let before;

beforeEach(async () => {
  await restoreRelease("1.3.0");
  before = { outbox: await rows("outbox"), destinations: await rows("destinations") };
  await upgrade();
});

const waitingAt = (id) =>
  before.outbox.filter((row) => row.destination_id === id && row.state === "pending");

test("every lead reads as it did, with its timeline", async () => {
  for (const was of Object.values(leads)) expect(await read(was.lead.reference)).toMatchObject(was);
  expect([(await listed()).length, (await listed("status=held")).length]).toEqual([8, 1]);
});

test.for([
  ["q=nunez", "called"],
  ["q=corrected@example.com", "corrected"],
  ["q=peoria", "edited"],
  ["q=front desk", "edited"],
  ["q=(303) 555-0142", "edited"],
  ["q=2025550119", "phoned"],
  ["campaign=spring", "accepted"],
  ["status=lost", "withdrawn"],
  [`assignee=${leads.called.lead.assignee.id}&type=individual`, "called"],
])("%s finds its lead", async ([query, name]) => {
  expect(await listed(query)).toMatchObject([{ reference: referenceOf(name) }]);
});

test("passwords, roles, a removal and an invitation stand", async () => {
  const reachOf = async (headers) => [
    await statusFor(headers),
    await statusFor(headers, "/api/destinations"),
  ];
  const signIn = (email) => logIn(email, recorded.password);
  expect(await reachOf(await signIn("owner@example.com"))).toEqual([200, 200]);
  expect(await reachOf(await signIn("specialist@example.com"))).toEqual([200, 403]);
  expect(await signIn("removed@example.com")).toEqual(denials.wrongPassword);
  const invited = { token: recorded.invitation, email: "invited@example.com" };
  expect(await reachOf(await accept(invited))).toEqual([200, 403]);
});

test.for([
  ["read", 403],
  ["write", 200],
])("the %s token reads leads, and gets %i for a change", async ([kind, status]) => {
  const headers = { Authorization: `Bearer ${tokens[kind]}` };
  const change = { headers, method: "PATCH", json: { status: "contacted" } };
  expect(await statusFor(headers)).toBe(200);
  expect((await call(`/api/leads/${referenceOf("edited")}`, change)).status).toBe(status);
});

test("the edition's name, logo, price and payment link are in force", async () => {
  const { business } = await invoke(freshEdition);
  expect(business.name).toBe("Example Aquatics");
  expect(encodeBase64(await (await call(business.logo.url)).arrayBuffer())).toBe(recorded.logo);

  const lead = await submit({ ...individual, exactCourse: "junior-lifeguard" });
  expect((await read(lead.reference)).lead.priceCents).toBe(135_00);
  expect((await readReceipt(lead)).payUrl).toContain("https://buy.stripe.com/test_example");
});

test("each quote's link shows its state, and only the open one can be accepted", async () => {
  const open = async (token) => (await invoke((visit) => readQuoteByLink(visit, token))).quote;
  const acceptAs = (token) => invoke((visit) => acceptQuote(visit, token, { name: "Pat Rivera" }));
  for (const [state, token] of Object.entries(quotes))
    expect(await open(token)).toMatchObject({ state });
  expect(await open(quotes.accepted)).toMatchObject({
    document: { totalCents: 4188_00 },
    acceptance: { name: "Sample Buyer", purchaseOrder: "PO-4417" },
  });

  for (const token of [quotes.replaced, quotes.withdrawn, quotes.expired])
    expect(await acceptAs(token)).toMatchObject({ status: 409 });
  expect(await acceptAs(quotes.issued)).toMatchObject({ ok: true });
  expect((await read(referenceOf("quoted"))).lead).toMatchObject({
    status: "won",
    wonCents: leads.quoted.lead.latestQuote.totalCents,
  });
});

test("each request link opens its own lead, and can cancel its call", async () => {
  for (const [email, token] of Object.entries(requestLinks)) {
    const { reference } = await invoke((visit) => readRequest(visit, token));
    expect((await read(reference)).lead.email).toBe(email);
  }
  const { email, reference } = leads.called.lead;
  await invoke((visit) => cancelCallByLink(visit, requestLinks[email]));
  expect((await read(reference)).timeline[0].kind).toBe("call_cancelled");
});

test.for([mainWebhookId, crmId])(
  "what waits for webhook %i arrives as it was queued, signed, and in each lead's order",
  async (id) => {
    const destination = before.destinations.find((row) => row.id === id);
    const requests = fakeHost();
    await drain(testEnv(), id);

    const byLead = (messages) =>
      Object.groupBy(messages, ([, body]) => JSON.parse(body).data.reference);
    expect(waitingAt(id).some((row) => row.is_blocked)).toBe(true);
    expect(byLead(requests.map(({ headers, body }) => [headers["webhook-id"], body]))).toEqual(
      byLead(waitingAt(id).map((row) => [row.message_id, row.body])),
    );
    for (const { url, headers, body } of requests) {
      expect([url, headers.authorization ?? null]).toEqual([
        destination.url,
        destination.authorization,
      ]);
      new Webhook(destination.signing_secret).verify(body, headers);
    }
  },
);

test("the waiting e-mail goes to staff, and to each visitor's present address", async () => {
  const { send, sendDue } = withEmail();
  const sent = () => send.mock.calls.splice(0).map(([mail]) => mail);
  await sendDue(staffEmailId);
  expect(sent()).toHaveLength(waitingAt(staffEmailId).length);

  // The first is for the mistyped address and is dropped. After an outage, the next waits its turn.
  setClock((await sendDue(visitorEmailId)) ?? Date.now());
  await sendDue(visitorEmailId);
  expect(sent().toSorted((a, b) => a.to.localeCompare(b.to))).toMatchObject([
    { to: "corrected@example.com" },
    { to: "edited@example.com" },
    { to: "quoted@example.com", text: expect.stringContaining(quotes.issued) },
  ]);
});

test("a lead that release 1.3.0 stores between the migrations and the upload is found and delivered", async () => {
  await env.DB.batch(
    recorded.storingALead.map(({ sql, values }) => env.DB.prepare(sql).bind(...values)),
  );
  const [{ reference }] = await listed("q=latecomer&delivery=undelivered");
  const requests = fakeHost();
  await drain();
  expect(eventsIn(requests).filter(({ data }) => data.reference === reference)).toMatchObject([
    { type: "lead.created", data: { email: "latecomer@example.com" } },
  ]);
});

test("a person is found by an address and a purchase order from before the upgrade", async () => {
  const { timeline, lead } = leads.corrected;
  const { from } = timeline
    .flatMap(({ changes = [] }) => changes)
    .find(({ label }) => label === "Email");
  const { reference } = await submit({ email: from.toUpperCase() });
  const found = await desk((staff) => staff.personLeads(reference));
  expect(found.leads.map((each) => each.lead.data.reference)).toEqual([reference, lead.reference]);
  expect(await listed(`q=${leads.accepted.lead.latestQuote.purchaseOrder}`)).toMatchObject([
    { reference: referenceOf("accepted") },
  ]);
});

test("the upgrade ends quotes that should have ended, and keeps a cancelled call's number", async () => {
  await restoreRelease("1.3.0");
  const [open, called] = [quotes.issued, referenceOf("called")];
  await env.DB.batch([
    env.DB.prepare(
      "update leads set status = 'won', won_cents = 1 where latest_quote ->> 'state' = 'issued'",
    ),
    env.DB.prepare("update quotes set state = 'accepted' where state = 'replaced'"),
    env.DB.prepare(
      "update leads set data = json_remove(data, '$.callRequest') where reference = ?",
    ).bind(called),
    env.DB.prepare(
      `insert into timeline (lead_id, at, by, happening) select id, 1, 'The visitor', '{"kind":"call_cancelled","phone":"202-555-0188"}' from leads where reference = ?`,
    ).bind(called),
  ]);
  await upgrade();
  const stateOf = async (token) =>
    (await invoke((invocation) => readQuoteByLink(invocation, token))).quote.state;
  expect([
    await stateOf(open),
    await stateOf(quotes.replaced),
    await stateOf(quotes.accepted),
  ]).toEqual(["withdrawn", "replaced", "accepted"]);
  const [{ reference, latestQuote }] = (await listed("status=won")).filter(
    ({ wonCents }) => wonCents === 1,
  );
  expect([latestQuote.state, (await read(reference)).timeline[0].kind]).toEqual([
    "withdrawn",
    "quote_withdrawn",
  ]);
  expect((await rows("leads")).find((row) => row.reference === called).cancelled_call_phone).toBe(
    "202-555-0188",
  );
});
