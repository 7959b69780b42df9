import { expect, test, vi } from "vitest";
import { staffEmailId, visitorEmailId } from "#domain/delivery/destination.ts";
import { fieldNames, leadFields } from "#domain/lead/fields.ts";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import { day, hour, minute } from "#domain/time/durations.ts";
import { startingHours } from "#scripts/lib/starting-hours.ts";
import {
  askForCall,
  call,
  correct,
  desk,
  drain,
  dueLeads,
  employer,
  fileOf,
  individual,
  invoke,
  issueQuote,
  listed,
  origin,
  patchLead,
  publish,
  readReceipt,
  rows,
  setClock,
  staffCall,
  submit,
  testEnv,
  watchedDatabase,
  withEmail,
} from "#tests/support/worker.ts";
import { cancelCallByLink, readRequest, requestCallByLink } from "#worker/leads/request-link.ts";
import { Lane } from "#worker/relay/lane/lane.ts";

/** Turned on as an owner does it. */
async function withVisitorMail(send = vi.fn()) {
  const { env, sendDue } = withEmail(send);
  await desk((staff) => staff.testVisitorEmail("owner@example.org"), { env });
  const [code] = send.mock.calls[0][0].text.match(/(?<=code is )\w+/);
  expect(
    (await desk((staff) => staff.setConfirmations(true, ` ${code.toLowerCase()}`), { env })).ok,
  ).toBe(true);
  send.mockClear();
  const sent = async () => (
    await sendDue(visitorEmailId),
    send.mock.calls.splice(0).map(([mail]) => mail)
  );
  return { env, send, sent };
}

const tokenIn = ({ text }) => text.match(/\/request\/(\w+)/)[1];
const open = (token) => invoke((invocation) => readRequest(invocation, token));
const isUnconfirmed = async (lead) => (await readReceipt(lead)).contact.isUnconfirmed;
const refusal = (code) => Object.assign(new Error("Refused"), { code });

test("it is off until the code of a test to an unverified address is entered", async () => {
  const { env, send, sendDue } = withEmail(
    vi.fn().mockRejectedValueOnce(refusal("E_SENDER_DOMAIN_NOT_AVAILABLE")),
  );
  const asOwner = async (work) => (await desk(work, { env })).status;
  expect([
    await asOwner((staff) => staff.setConfirmations(true, "")),
    await asOwner((staff) => staff.testVisitorEmail("Staff@example.com")),
    await asOwner((staff) => staff.testVisitorEmail("owner@example.org")),
    await asOwner((staff) => staff.testVisitorEmail("owner@example.org")),
    await asOwner((staff) => staff.setConfirmations(true, "GUESS")),
  ]).toEqual([400, 400, 409, undefined, 400]);
  const [code] = send.mock.calls[1][0].text.match(/(?<=code is )\w+/);
  expect(await (await staffCall("/api/destinations", { env })).text()).not.toContain(code);
  await submit({}, { env });
  await sendDue(visitorEmailId);
  expect(send).toHaveBeenCalledTimes(2);
});

test("a confirmation has the reference, courses and total, no word that the visitor typed, and the owner's as text", async () => {
  const { env, sent } = await withVisitorMail();
  await publish({ name: "<b>Pool & Co</b>", email: "desk@example.com" });
  const typed = Object.fromEntries(
    fieldNames
      .filter(
        (name) => leadFields[name].input && !["email", "date"].includes(leadFields[name].kind),
      )
      .map((name) => [name, "TYPED"]),
  );
  for (const answers of [
    {
      ...employer,
      quoteLines: { "waterfront-lifeguard": 25 },
      courseQuantities: { cpr_first_aid: 2 },
    },
    individual,
    { subject: "TYPED" },
  ]) {
    const { reference } = await submit(
      { ...answers, ...typed, attribution: { utm_campaign: "TYPED" } },
      { env },
    );
    const [mail, ...others] = await sent();
    expect([mail, others]).toMatchObject([
      {
        to: "pat@example.com",
        from: { name: "<b>Pool & Co</b>", email: "site@example.com" },
        replyTo: "desk@example.com",
      },
      [],
    ]);
    expect(JSON.stringify([mail, await open(tokenIn(mail))])).not.toMatch(/TYPED/i);
    expect(mail.html).toContain("&lt;b&gt;Pool &amp; Co&lt;/b&gt;");
    for (const body of [mail.text, mail.html]) {
      expect(body).toMatch(new RegExp(`${reference}[^]*${origin}/request/\\w{64}`));
      if (answers.quoteLines)
        expect(body).toMatch(/25 × Waterfront Lifeguard[^]*\$7,475[^]*leaves out 2 × CPR/);
    }
  }
});

test("the real binding accepts it", async () => {
  const { env, sent } = await withVisitorMail(vi.fn((message) => testEnv().EMAIL.send(message)));
  await submit({}, { env });
  await sent();
  expect((await desk((staff) => staff.destinations(), { env })).visitorEmail.recent).toMatchObject([
    { wasAccepted: true, url: "pat@example.com" },
  ]);
});

test("none goes for a held lead, a repeat, a lead that staff added, or once they are turned off", async () => {
  const { env, sent } = await withVisitorMail();
  await submit({ name: "bot" }, { env });
  await staffCall("/api/leads", {
    json: { firstName: "Caller", email: "caller@example.com" },
    env,
  });
  for (let post = 0; post < 2; post++) await submit({ email: "once@example.com" }, { env });
  expect((await sent()).map(({ to }) => to)).toEqual(["once@example.com"]);
  await submit({ email: "late@example.com" }, { env });
  await desk((staff) => staff.setConfirmations(false, ""), { env });
  expect(await sent()).toEqual([]);
});

test("one mailbox gets three a day, however it is spelled and though its leads are deleted, and all together get 200", async () => {
  const { env, sent } = await withVisitorMail();
  for (const email of ["pat@example.com", "PAT+a@example.com", "p.at@example.com"])
    await submit({ email }, { env });
  expect(await sent()).toHaveLength(3);
  await env.DB.exec("delete from leads");
  await submit({ email: "pat+b@example.com" }, { env });
  expect(await sent()).toEqual([]);

  for (let number = 0; number < 200; number++)
    await submit({ email: `v${number}@example.com` }, { env });
  expect(await sent()).toHaveLength(197);
  expect((await desk((staff) => staff.destinations(), { env })).visitorEmail).toMatchObject({
    health: "capped",
    undelivered: 0,
  });
  const { destinations } = await desk((staff) => staff.overview(), { env });
  expect(destinations).toContainEqual(
    expect.objectContaining({ id: visitorEmailId, health: "capped" }),
  );
  const late = await submit({ email: "late@example.com" }, { env });
  expect(await isUnconfirmed(late)).toBe(true);
  expect([await sent(), await isUnconfirmed(late)]).toEqual([[], true]);

  setClock(Date.now() + day);
  await submit({ city: "Waco" }, { env });
  expect(await sent()).toHaveLength(1);
});

test("a failure is retried without using up the limit, and a bad address raises no alarm", async () => {
  const { env, send, sent } = await withVisitorMail();
  await submit({}, { env });
  for (let failure = 0; failure < 4; failure++) {
    send.mockRejectedValueOnce(refusal("E_INTERNAL_SERVER_ERROR"));
    expect(await sent()).toHaveLength(1);
    setClock(Date.now() + hour);
  }
  expect((await open(tokenIn((await sent())[0]))).ok).toBe(true);

  send.mockRejectedValueOnce(refusal("E_RECIPIENT_SUPPRESSED"));
  await submit({ email: "gone@example.com" }, { env });
  await sent();
  expect((await desk((staff) => staff.destinations(), { env })).visitorEmail).toMatchObject({
    health: "working",
    undelivered: 0,
  });
});

test("correcting the address ends the old link and what still waits for it, and a link ends after 30 days", async () => {
  const { env, sent } = await withVisitorMail();
  const submissionId = crypto.randomUUID();
  const lead = await submit({ submissionId, email: "wrong@example.com" }, { env });
  const first = tokenIn((await sent())[0]);
  for (const email of ["worse@example.com", "right@example.com"])
    await submit({ submissionId, email }, { env });
  const [mail, ...others] = await sent();
  expect([
    mail.to,
    others,
    (await open(first)).status,
    (await open(lead.reference)).status,
  ]).toEqual(["right@example.com", [], 404, 404]);
  const sentAt = Date.now();
  setClock(sentAt + 30 * day - minute);
  expect((await open(tokenIn(mail))).ok).toBe(true);
  setClock(sentAt + 30 * day);
  expect((await open(tokenIn(mail))).status).toBe(404);
  setClock(sentAt);
  await patchLead(lead, { email: "other@example.com" });
  expect((await open(tokenIn(mail))).status).toBe(404);
});

test("the link asks for, moves and cancels the call, but cannot see or change the number", async () => {
  const { env, sent } = await withVisitorMail();
  await submit({ cellPhone: "555-010-0199" }, { env });
  const token = tokenIn((await sent())[0]);
  for (const slot of callSlots(startingHours, Date.now()).slice(3, 5)) {
    await invoke((invocation) =>
      requestCallByLink(invocation, token, {
        slot: new Date(slot).toISOString(),
        phone: "555-010-0666",
        timeZone: "UTC",
      }),
    );
    expect([(await open(token)).callAt, (await listed())[0].callRequest.phone]).toEqual([
      slot,
      "555-010-0199",
    ]);
  }
  const file = await (await call(`/request/${token}/call.ics`)).text();
  expect(file + JSON.stringify(await open(token))).not.toMatch(/0199|Rivera/);
  await invoke((invocation) => cancelCallByLink(invocation, token), { env });
  expect((await rows("outbox")).filter(({ type }) => type === "lead.call_cancelled")).toMatchObject(
    [{ destination_id: 0 }],
  );
  expect([
    (await open(token)).callAt,
    await dueLeads(),
    (await rows("outbox")).filter(({ type }) => type === "lead.call_requested"),
  ]).toEqual([null, [], []]);
});

test("a quote is e-mailed when staff ask, once a press, and not if it is withdrawn first", async () => {
  const lead = await submit({ ...employer, quoteLines: { "bls-cpr": 5 } });
  const {
    token,
    lead: { work },
  } = await issueQuote(lead);
  const shown = shownQuoteOf(work.latestQuote);
  const press = (actionId, env) =>
    desk((staff) => staff.emailQuote(lead.reference, shown, actionId), { env });
  expect((await press("early", withEmail().env)).status).toBe(409);
  const { env, sent } = await withVisitorMail();
  for (let tap = 0; tap < 2; tap++) await press("one", env);
  expect(await sent()).toMatchObject([
    { to: "pat@example.com", text: expect.stringContaining(`${origin}/quotes/${token}`) },
  ]);
  expect((await fileOf(lead)).quoteMail.state).toBe("delivered");
  await press("two", env);
  await desk((staff) => staff.withdrawQuote(lead.reference, shown));
  expect(await sent()).toEqual([]);
});

test("one lead cannot be corrected into writing to address after address, and no link is kept in the clear", async () => {
  const { env, sent } = await withVisitorMail();
  const mails = [];
  for (const name of ["a", "b", "c", "d", "e"]) {
    await submit({ email: `${name}@example.com`, submissionId: "one-and-the-same-lead" }, { env });
    mails.push(...(await sent()));
  }
  expect(mails.map(({ to }) => to)).toEqual(["a@example.com", "b@example.com", "c@example.com"]);
  expect(JSON.stringify(await rows("outbox"))).not.toContain(tokenIn(mails[0]));
});

test("a visitor's mail server that refuses a message is not tried again, and raises no alarm", async () => {
  const { env, send, sent } = await withVisitorMail();
  send.mockRejectedValue(refusal("E_DELIVERY_FAILED"));
  await submit({}, { env });
  expect(await sent()).toHaveLength(1);
  setClock(Date.now() + 2 * hour);
  expect(await sent()).toEqual([]);
  await drain(env, staffEmailId);
  expect(await desk((staff) => staff.destinations(), { env })).toMatchObject({
    visitorEmail: { health: "working", undelivered: 0 },
    email: { health: "failing", undelivered: 1 },
  });
});

test("one run stays within 50 subrequests, though each message makes queries of its own", async () => {
  const { env, send } = await withVisitorMail();
  for (let number = 0; number < 25; number++)
    await submit({ email: `v${number}@example.com` }, { env });
  const DB = watchedDatabase((run) => run());
  expect(await new Lane({ ...env, DB }, visitorEmailId).run(0)).not.toBeNull();
  // The run may end with one message still under way.
  await scheduler.wait(200);
  expect(DB.trips + send.mock.calls.length).toBeLessThanOrEqual(50);
});

test("only a change of address uses a lead's allowance, and the visitor is told when no confirmation will come", async () => {
  const { env, sent } = await withVisitorMail();
  const lead = await submit({ email: "pat@gmial.com" }, { env });
  const outcomes = [];
  async function record() {
    const before = await isUnconfirmed(lead);
    outcomes.push([(await sent()).map(({ to }) => to).join(), before, await isUnconfirmed(lead)]);
  }
  await record();
  for (const answers of [
    { email: "pat@gmial.com", city: "Waco" },
    { email: "Pat@gmial.com", city: "Tyler" },
    { email: "pat@gmail.com" },
    { email: "pat@example.org" },
    { email: "pat@example.net" },
  ]) {
    await correct(lead, answers, { env });
    await record();
  }
  expect(outcomes).toEqual([
    ["pat@gmial.com", false, false],
    ["", false, false],
    ["", false, false],
    ["pat@gmail.com", false, false],
    ["pat@example.org", false, false],
    ["", true, true],
  ]);
});

test("a call that is cancelled and asked for again keeps its own number, until that is corrected", async () => {
  const { env, sent } = await withVisitorMail();
  const numbers = { cellPhone: "202-555-0100", workPhone: "202-555-0122" };
  const lead = await submit(numbers, { env });
  const token = tokenIn((await sent())[0]);
  await askForCall(lead, { phone: numbers.workPhone });
  async function rebooked(meanwhile) {
    await invoke((invocation) => cancelCallByLink(invocation, token));
    await meanwhile?.();
    const slot = new Date(callSlots(startingHours, Date.now())[5]).toISOString();
    await invoke((invocation) =>
      requestCallByLink(invocation, token, { slot, phone: "", timeZone: "UTC" }),
    );
    return (await listed())[0].callRequest.phone;
  }
  expect(await rebooked()).toBe(numbers.workPhone);
  expect(await rebooked(() => patchLead(lead, { workPhone: "" }))).toBe(numbers.cellPhone);
});

test("a quote that Cloudflare finds invalid is parked for staff", async () => {
  const lead = await submit({ ...employer, quoteLines: { "bls-cpr": 5 } });
  const shown = shownQuoteOf((await issueQuote(lead)).lead.work.latestQuote);
  const { env, send, sent } = await withVisitorMail();
  send.mockRejectedValue(refusal("E_VALIDATION_ERROR"));
  await desk((staff) => staff.emailQuote(lead.reference, shown, "one"), { env });
  await sent();
  expect((await fileOf(lead)).quoteMail.state).toBe("parked");
});
