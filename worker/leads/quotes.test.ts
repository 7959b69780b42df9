import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import { settledValue } from "#domain/staff/work.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { largestLeads } from "#tests/support/largest-leads.ts";
import {
  act,
  addDestination,
  askForCall,
  desk,
  drain,
  dueLeads,
  employer,
  eventsIn,
  fakeHost,
  fileOf,
  individual,
  invoke,
  issueQuote,
  listed,
  patchLead,
  publish,
  rows,
  setClock,
  staffCall,
  submit,
  testEnv,
  watchedDatabase,
  withEmail,
} from "#tests/support/worker.ts";
import { acceptQuote, readQuoteByLink } from "./quote-link.ts";

const issuedAt = Date.parse("2027-03-01T15:00:00Z");
const camp = { ...employer, quoteLines: { "waterfront-lifeguard": 25 } };
const read = async ({ token }) =>
  (await invoke((invocation) => readQuoteByLink(invocation, token))).quote;
const accept = ({ token }, input = {}, options = {}) =>
  invoke((invocation) => acceptQuote(invocation, token, { name: "Pat Rivera", ...input }), options);
const withdraw = async (lead) => {
  const shown = shownQuoteOf((await fileOf(lead)).work.latestQuote);
  return desk((staff) => staff.withdrawQuote(lead.reference, shown));
};

test("a quote starts from the lead's lines, and people with no exact course block it", async () => {
  const lead = await submit({
    ...employer,
    trainingMethod: "staff_instructor",
    quoteLines: { "bls-cpr": 6 },
    quoteInstructor: "cpr-first-aid-instructor",
    courseQuantities: { lifeguard: 4 },
  });
  expect((await desk((staff) => staff.startQuote(lead.reference))).draft).toMatchObject({
    way: "tickets",
    lines: [
      { rowId: "bls-cpr", quantity: "6" },
      { kind: "instructor" },
      { rowId: "", text: "Lifeguard", quantity: "4" },
    ],
  });
  expect((await issueQuote(lead)).errors).toEqual({ "rowId-2": "Line 3: Choose the exact course" });
  expect(
    (await issueQuote(lead, { lines: [{}, {}, { rowId: "waterfront-lifeguard" }] })).document
      .totalCents,
  ).toBe(6 * 34_99 + 299_00 + 4 * 129_99);
});

test("an issued quote is frozen, and opening its link changes nothing", async () => {
  const lead = await submit(camp);
  const quote = await issueQuote(lead);
  await publish({ "waterfront-lifeguard.onsite.3": "350", name: "Another Name" });
  await patchLead(lead, { companyName: "Another Camp" });
  const before = [await rows("leads"), await rows("quotes"), await rows("timeline")];
  expect(await read({ token: `${quote.token.toUpperCase()}).` })).toEqual({
    state: "issued",
    document: quote.document,
    acceptance: null,
  });
  expect([await rows("leads"), await rows("quotes"), await rows("timeline")]).toEqual(before);
  expect(await read({ token: lead.reference })).toBeUndefined();
});

test("it is issued once, never at a total that staff did not see, and never over a colleague's", async () => {
  const lead = await submit(camp);
  expect((await issueQuote(lead, {}, { shownCents: 1 })).status).toBe(409);
  for (let press = 0; press < 2; press++)
    expect((await issueQuote(lead, {}, { actionId: "one", shownQuote: "" })).ok).toBe(true);
  const changed = { lines: [{ quantity: "30" }] };
  expect((await issueQuote(lead, changed, { actionId: "one", shownQuote: "" })).status).toBe(409);
  expect((await issueQuote(lead, {}, { shownQuote: "" })).status).toBe(409);
  expect(await rows("quotes")).toHaveLength(1);
  expect((await issueQuote(await submit({ ...camp, city: "Waco", name: "bot" }))).status).toBe(409);
});

test("however often it is pressed, it is accepted once: won, announced and due", async () => {
  const { env, send, sendDue } = withEmail();
  const lead = await submit(camp);
  const { id } = await addDestination("crm", { events: ["quote.accepted"] });
  const slack = await addDestination("slack", {
    events: ["quote.accepted"],
    url: "https://hooks.slack.com/services/x",
  });
  const quote = await issueQuote(lead, { lines: [{ program: "competitor", amount: "300" }] });
  await act(lead, "status", { status: "lost", lostReason: "No response" });
  expect((await accept(quote, { name: " " })).errors).toEqual({ name: "Enter your name" });
  const presses = await Promise.all(
    [1, 2, 3].map(() => accept(quote, { purchaseOrder: " PO-77 " }, { env })),
  );
  expect([...presses, await accept(quote, { name: "Someone Else" })]).toEqual(
    Array(4).fill({ ok: true }),
  );

  expect((await listed())[0]).toMatchObject({
    status: "won",
    wonCents: 5625_00,
    lostReason: null,
    latestQuote: { state: "accepted", purchaseOrder: "PO-77" },
  });
  expect([(await read(quote)).acceptance.name, await dueLeads()]).toEqual([
    "Pat Rivera",
    [lead.reference],
  ]);
  const requests = fakeHost();
  await Promise.all([drain(env, id), sendDue()]);
  await drain(env, slack.id);
  expect(eventsIn(requests)).toMatchObject([
    {
      type: "quote.accepted",
      data: {
        lead: { wonCents: 5625_00 },
        quote: { totalCents: 5625_00, acceptance: { purchaseOrder: "PO-77" } },
      },
    },
    { text: expect.stringContaining("Quote accepted") },
  ]);
  expect(send.mock.calls).toMatchObject([
    [{ to: "staff@example.com", text: expect.stringMatching(/\$5,625[^]*PO-77/) }],
  ]);
});

test("a quote that is replaced, withdrawn or expired is never accepted", async () => {
  setClock(issuedAt);
  const lead = await submit(camp);
  const [replaced, withdrawn] = [await issueQuote(lead), await issueQuote(lead)];
  await withdraw(lead);
  const expired = await issueQuote(lead);
  expect([withdrawn.document.replaces, expired.document.replaces]).toEqual([
    `${lead.reference}-1`,
    null,
  ]);
  setClock("2027-04-01T03:59:00Z");
  expect((await read(expired)).state).toBe("issued");
  setClock("2027-04-01T04:00:00Z");
  for (const quote of [replaced, withdrawn, expired])
    expect((await accept(quote)).status).toBe(409);
  expect(await Promise.all([replaced, withdrawn].map(read))).toEqual([
    { state: "replaced", number: `${lead.reference}-1`, wasAccepted: false },
    { state: "withdrawn", number: `${lead.reference}-2`, wasAccepted: false },
  ]);
  expect([(await read(expired)).state, (await listed())[0].status]).toEqual([
    "expired",
    "contacted",
  ]);
});

test("of an acceptance and a withdrawal at once, one wins, and both are told the truth", async () => {
  for (const isWithdrawalFirst of [true, false]) {
    const lead = await submit({ ...camp, city: String(isWithdrawalFirst) });
    const quote = await issueQuote(lead);
    const shown = shownQuoteOf(quote.lead.work.latestQuote);
    const steps = [
      (env) => accept(quote, {}, { env }),
      (env) => desk((staff) => staff.withdrawQuote(lead.reference, shown), { env }),
    ];
    const [slow, quick] = isWithdrawalFirst ? steps : steps.toReversed();
    let won;
    // The other one comes between this one's reading of the lead and its writing.
    const DB = watchedDatabase(async (run, trip) => {
      if (trip === (isWithdrawalFirst ? 3 : 2)) won = await quick(testEnv());
      return run();
    });
    expect([(await slow(testEnv({ DB }))).status, won.ok, (await read(quote)).state]).toEqual([
      409,
      true,
      isWithdrawalFirst ? "withdrawn" : "accepted",
    ]);
  }
});

test("a quote comes up three days before it expires, until it is chased, and its total is the lead's value", async () => {
  setClock(issuedAt);
  const lead = await submit(camp);
  await submit({ ...individual, exactCourse: "junior-lifeguard" });
  await issueQuote(lead, { lines: [{ program: "unpublished", amount: "1" }] });
  expect((await listed("sort=value"))[1].reference).toBe(lead.reference);
  const isDue = async () => (await desk((staff) => staff.today(false))).due.length > 0;
  setClock("2027-03-27T15:00:00Z");
  await act(lead, "called", { outcome: "reached" });
  expect(await isDue()).toBe(false);
  setClock("2027-03-28T15:00:00Z");
  expect(await isDue()).toBe(true);
  await act(lead, "called", { outcome: "reached" });
  expect(await isDue()).toBe(false);
});

test("the largest quote of the largest lead fits a backup, and goes when the lead does", async () => {
  await addDestination("crm", { events: ["quote.accepted", "lead.updated"] });
  const lead = await submit(largestLeads.employer);
  const lines = Array(50).fill({
    kind: "other",
    text: "語".repeat(100),
    amount: "1",
    quantity: "1",
  });
  const quote = await issueQuote(lead, { lines });
  await accept(quote, { name: "語".repeat(100), purchaseOrder: "語".repeat(60) });
  for (const table of ["leads", "quotes", "outbox", "timeline"])
    for (const row of await rows(table))
      expect(Buffer.byteLength(Object.values(row).join("','")), table).toBeLessThan(99_000);
  expect(
    (await desk((staff) => staff.exportPerson(lead.reference))).file.leads[0].quotes,
  ).toHaveLength(1);
  await desk((staff) => staff.deleteLead(lead.reference));
  expect([await rows("quotes"), await read(quote)]).toEqual([[], undefined]);
});

test("an acceptance leaves a promised call due, and its total stays the value of a lead that is reopened", async () => {
  const lead = await submit(camp);
  await askForCall(lead);
  const { callDueAt } = (await fileOf(lead)).work;
  const quote = await issueQuote(lead, { lines: [{ program: "unpublished", amount: "200" }] });
  await accept(quote);
  expect((await fileOf(lead)).work).toMatchObject({ status: "won", callDueAt: expect.any(Number) });
  expect((await fileOf(lead)).work.callDueAt).toBe(callDueAt);
  await patchLead(lead, { status: "contacted" });
  expect(settledValue((await fileOf(lead)).work, officeDay(Date.now()))).toBe(25 * 200_00);
});

test("winning at another amount withdraws the open quote, and Undo brings it back", async () => {
  const lead = await submit(camp);
  const quote = await issueQuote(lead);
  const won = await act(lead, "status", { status: "won", wonCents: "7000", actionId: "win" });
  expect(won.activities).toMatchObject([{ to: "won" }, { kind: "quote_withdrawn" }]);
  expect([(await accept(quote)).status, (await read(quote)).state]).toEqual([409, "withdrawn"]);
  await act(lead, "undo", { of: "win" });
  expect((await read(quote)).state).toBe("issued");

  await patchLead(lead, { status: "won", wonCents: 7475_00 });
  expect((await read(quote)).state).toBe("issued");
  await patchLead(lead, { wonCents: 7000_00 });
  expect([(await read(quote)).state, (await listed())[0]]).toMatchObject([
    "withdrawn",
    { wonCents: 7000_00, latestQuote: { state: "withdrawn" } },
  ]);
});

test("an accepted quote can be replaced or cancelled, which its link says, and the lead is open again", async () => {
  const lead = await submit(camp);
  const reopened = { status: "contacted", wonCents: null, wonAt: null };
  const first = await issueQuote(lead);
  await accept(first, { purchaseOrder: "PO-4471" });
  const second = await issueQuote(lead, { lines: [{ quantity: "30" }] });
  expect([await read(first), second.document.replaces, (await listed())[0]]).toMatchObject([
    { state: "replaced", wasAccepted: true },
    first.document.number,
    reopened,
  ]);

  await accept(second, { purchaseOrder: "PO-5582" });
  await withdraw(lead);
  expect([await read(second), (await listed())[0], (await accept(second)).status]).toMatchObject([
    { state: "withdrawn", wasAccepted: true },
    reopened,
    409,
  ]);
  await patchLead(lead, { city: "Waco" });
  for (const q of ["po-4471", "PO 5582", second.document.number])
    expect(await listed(`q=${q}`), q).toHaveLength(1);
});

test("an expired quote is not the lead's value, in the order or in the export, until it is revised", async () => {
  setClock(issuedAt);
  const lead = await submit(camp);
  await submit({ ...individual, exactCourse: "junior-lifeguard" });
  const cheap = { lines: [{ program: "unpublished", amount: "1" }] };
  async function expiryAndValue() {
    const csv = await (await staffCall("/api/leads.csv?type=employer")).text();
    const [{ Value }] = parse(csv, { columns: true, bom: true });
    return [(await listed("sort=value"))[0].reference === lead.reference, Number(Value)];
  }
  await issueQuote(lead, cheap);
  expect(await expiryAndValue()).toEqual([false, 25]);
  setClock("2027-04-01T04:00:00Z");
  expect(await expiryAndValue()).toEqual([true, 7475]);
  await issueQuote(lead, cheap);
  expect(await expiryAndValue()).toEqual([false, 25]);
});

test("an open quote gives today's ways to reach us, and keeps its amounts and terms", async () => {
  await publish({ phone: "202-555-0100" });
  const quote = await issueQuote(await submit(camp));
  const today = { phone: "202-555-0177", email: "new@example.com", address: "1 Pool Road" };
  await publish({ ...today, "waterfront-lifeguard.onsite.3": "350" });
  expect((await read(quote)).document).toEqual({
    ...quote.document,
    seller: { ...quote.document.seller, ...today },
  });
});

test("of a deletion and an acceptance, the later one is refused", async () => {
  const remove = (lead, shown, env) =>
    desk((staff) => staff.deleteLead(lead.reference, shown), { env });
  const quoted = async (city) => {
    const lead = await submit({ ...camp, city });
    return [lead, await issueQuote(lead)];
  };

  const [stale, seen] = await quoted("From a page that had not heard");
  await accept(seen);
  expect((await remove(stale, shownQuoteOf(seen.lead.work.latestQuote))).status).toBe(409);

  const [raced, racing] = await quoted("Between its read and its write");
  const DB = watchedDatabase(async (run, trip) => (trip === 2 && (await accept(racing)), run()));
  expect((await remove(raced, undefined, testEnv({ DB }))).status).toBe(409);
  expect(await listed("status=won")).toHaveLength(2);

  const [gone, late] = await quoted("Deleted first");
  const slow = watchedDatabase(async (run, trip) => (trip === 3 && (await remove(gone)), run()));
  expect((await accept(late, {}, { env: testEnv({ DB: slow }) })).status).toBe(409);
});

test("an acceptance gives its total to a lead that was won with no amount", async () => {
  const lead = await submit(camp);
  const quote = await issueQuote(lead);
  await patchLead(lead, { status: "won" });
  await accept(quote);
  expect((await listed())[0].wonCents).toBe(7475_00);
});
