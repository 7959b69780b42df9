import { expect, test } from "vitest";
import { answersOf } from "#domain/lead/edit.ts";
import { varyLeadsSql } from "#scripts/lib/many-leads.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import {
  act,
  addDestination,
  askForCall,
  call,
  desk,
  drain,
  employer,
  eventsIn,
  fakeHost,
  fileOf,
  individual,
  listed,
  multiplyLead,
  patchLead,
  rows,
  saveUrl,
  setClock,
  staffCall,
  staffKey,
  submit,
  testEnv,
} from "#tests/support/worker.ts";

const found = async (q) =>
  (await listed(new URLSearchParams({ q }))).map(({ firstName }) => firstName);
async function add(json) {
  const reply = await staffCall("/api/leads", { json });
  return { status: reply.status, ...(await reply.json()) };
}

test("a caller needs only a name and a way to reach them, and is sent on once", async () => {
  await saveUrl();
  const caller = { firstName: "Caller", cellPhone: "(512) 555-0100", source: "Referral" };
  const [lead, again] = [await add(caller), await add(caller)];
  expect(again).toMatchObject({ reference: lead.reference, repeat: true });
  const requests = fakeHost();
  await drain();
  expect(eventsIn(requests)).toMatchObject([
    {
      type: "lead.created",
      data: { ...caller, lastName: "", email: "", city: "", formType: "contact", consent: false },
    },
  ]);
  expect(await listed("campaign=referral")).toHaveLength(1);
  expect((await fileOf(lead)).timeline).toMatchObject([{ kind: "added", by: "Staff key" }]);

  await add({ firstName: "Learner", email: "l@example.com", exactCourse: "junior-lifeguard" });
  expect((await listed())[0]).toMatchObject({
    formType: "individual",
    courseInterest: "lifeguard",
    priceCents: 125_00,
  });
  for (const [json, field] of [
    [{ firstName: "A" }, "cellPhone"],
    [{ firstName: "A", cellPhone: "abc" }, "cellPhone"],
    [{ email: "a@example.com" }, "firstName"],
    [{ ...caller, consent: true }, "consent"],
  ])
    expect(Object.keys((await add(json)).errors)).toEqual([field]);
});

test("an edit reaches the search, the export and whoever asks for changes, and never as a new lead", async () => {
  const lead = await submit({ email: "pat@gmial.com", consent: true });
  await addDestination("crm", { events: ["lead.created", "lead.updated"] });
  const changed = await patchLead(lead, {
    email: " Pat@Gmail.com ",
    consent: false,
    status: "won",
    wonCents: 449_00,
    nextActionAt: "2047-06-01T10:00:00-04:00",
  });
  expect(changed.lead).toMatchObject({
    email: "Pat@Gmail.com",
    consent: false,
    wonCents: 449_00,
    nextActionAt: "2047-06-01T14:00:00.000Z",
  });
  expect(changed.lead).not.toHaveProperty("consentAt");
  expect([await found("gmail"), await found("gmial")]).toEqual([["Pat"], []]);
  expect(await (await staffCall("/api/leads.csv")).text()).toMatch(/"Pat@Gmail.com".*"No".*"449"/);
  const sent = (await rows("outbox"))
    .filter((row) => row.destination_id > 1)
    .map(({ body }) => JSON.parse(body));
  expect(sent).toMatchObject([{ type: "lead.updated" }]);
  expect(sent[0].data).toEqual(changed.lead);
  expect((await listed())[0]).toEqual(changed.lead);
});

test("a refused change changes nothing, and names its field", async () => {
  const lead = await submit();
  const before = await fileOf(lead);
  for (const [field, value] of Object.entries({
    email: "pat@",
    wonCents: 100,
    lostReason: "Price",
    nextActionAt: "2027-06-01T10:00",
    companyName: "A Camp",
    offer: "no-such-offer",
    consent: true,
    source: "Referral",
    town: "Waco",
    quoteLines: { "no-such-row": 3 },
    status: "held",
  })) {
    const { status, errors } = await patchLead(lead, { city: "Waco", [field]: value });
    expect([status, Object.keys(errors)]).toEqual([400, [field]]);
  }
  expect(await fileOf(lead)).toEqual(before);
});

test("amounts stay as they were stored until the order itself is edited", async () => {
  const lead = await submit({
    ...employer,
    quoteLines: { "waterfront-lifeguard": 25 },
    courseQuantities: { lifeguard_renewal: 2 },
  });
  await testEnv().DB.exec("update leads set data = json_set(data, '$.quote.totalCents', 5)");
  expect((await patchLead(lead, { city: "Waco" })).lead.quote.totalCents).toBe(5);
  expect(
    (
      await patchLead(lead, {
        quoteLines: { "waterfront-lifeguard": "10", "lifeguard-recert": 2 },
      })
    ).lead,
  ).toMatchObject({
    city: "Waco",
    quote: { totalCents: 10 * 349_00 + 2 * 199_00 },
    courseQuantities: { lifeguard: "10" },
  });
  expect((await patchLead(lead, { formType: "contact" })).lead).not.toHaveProperty("quote");
});

test("a stale form saves what it changed, unless a colleague changed the same answer", async () => {
  const lead = await submit();
  const shown = answersOf(catalogue, (await fileOf(lead)).data);
  await patchLead(lead, { city: "Waco" });
  const save = (input) => desk((staff) => staff.changeLead(lead.reference, input, shown));
  expect(await save({ city: "Dallas", state: "OK" })).toMatchObject({
    status: 409,
    errors: { city: expect.stringContaining("Waco") },
  });
  expect((await save({ city: "Austin", state: "OK" })).lead.data).toMatchObject({
    city: "Waco",
    state: "OK",
  });
});

test("a visitor's correction never overwrites a staff edit, and is still on record", async () => {
  const sent = {
    ...individual,
    email: "pat@gmial.com",
    consent: true,
    submissionId: crypto.randomUUID(),
  };
  const lead = await submit(sent);
  await patchLead(lead, {
    email: "pat@gmail.com",
    consent: false,
    exactCourse: "junior-lifeguard",
  });
  await submit({ ...sent, ...employer, cellPhone: "555-010-0199" });
  const { data, timeline } = await fileOf(lead);
  expect(data).toMatchObject({
    email: "pat@gmail.com",
    consent: false,
    formType: "individual",
    priceCents: 125_00,
    cellPhone: "555-010-0199",
    revision: 2,
  });
  expect(timeline.find(({ kind }) => kind === "edit_declined").changes).toContainEqual({
    label: "Company",
    from: "",
    to: "Example Camp",
  });
});

test("search finds folded letters, split names, a name with a number, places, courses and notes", async () => {
  const lead = await submit({
    ...individual,
    firstName: "Łukasz",
    lastName: "Sørby",
    cellPhone: "512.555.0100",
    city: "São Paulo",
    message: "Any weekend?",
  });
  await submit({ firstName: "Anne Marie" });
  await act(lead, "note", { text: "Ask for Zoë" });
  await act(lead, "note", { text: "Prefers mornings" });
  for (const q of [
    "lukasz sorby",
    "Sørby (512) 555-0100",
    "+1 512 555 0100 lukasz",
    "sao paulo",
    "lifeguard weekend",
    "ZOE mornings sorby",
  ])
    expect([q, await found(q)]).toEqual([q, ["Łukasz"]]);
  expect([await found("Anne-Marie"), await found("anne zoe")]).toEqual([["Anne Marie"], []]);
});

test("a search never gives a short list while old leads are being folded", async () => {
  await submit();
  await multiplyLead(6000);
  await testEnv().DB.exec("update leads set search_text = '', is_searchable = 0");
  expect((await staffCall("/api/leads?q=austin")).status).toBe(503);
  expect(await found("austin copy-6000")).toEqual(["Pat"]);
});

test("a program that pages by updatedSince misses no change, even one made while it pages", async () => {
  const first = await submit();
  await multiplyLead(70);
  const since = new Date(Date.now() + 1000).toISOString();
  setClock(Date.now() + 2000);
  expect(await listed(`updatedSince=${since}`)).toEqual([]);
  const page = await (await staffCall("/api/leads?updatedSince=2020-01-01")).json();
  await patchLead(first, { city: "Waco" });
  expect((await listed(`updatedSince=2020-01-01&cursor=${page.nextCursor}`)).at(-1).city).toBe(
    "Waco",
  );
  expect(await listed(`updatedSince=${since}`)).toHaveLength(1);
});

test("every order pages through each lead once, ties included", async () => {
  await submit(individual);
  await multiplyLead(260);
  await testEnv().DB.prepare(varyLeadsSql).run();
  for (const [query, keyOf] of [
    ["sort=deadline", (lead) => Date.parse(lead.certificationDate)],
    ["sort=value", (lead) => -(lead.wonCents ?? -1)],
    ["from=2020-01-01", () => 0],
  ]) {
    const seen = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await (await staffCall(`/api/leads?${query}&cursor=${cursor}`)).json();
      seen.push(...page.leads);
      cursor = page.nextCursor;
    }
    expect([seen.length, new Set(seen.map(({ reference }) => reference)).size]).toEqual([234, 234]);
    expect(seen.map(keyOf)).toEqual(seen.map(keyOf).toSorted((a, b) => a - b));
  }
});

test("a stale form cannot undo a colleague's edit by way of a linked answer", async () => {
  const lead = await submit(individual);
  const shown = answersOf(catalogue, (await fileOf(lead)).data);
  await patchLead(lead, { courseInterest: "bloodborne_pathogens" });
  const refused = await desk((staff) =>
    staff.changeLead(lead.reference, { exactCourse: "junior-lifeguard" }, shown),
  );
  expect([refused.status, Object.keys(refused.errors)]).toEqual([409, ["courseInterest"]]);
});

test("correcting the number that a call was asked for on corrects the call", async () => {
  const lead = await submit({ cellPhone: "(555) 010-0199", workPhone: "555-010-0100" });
  await askForCall(lead);
  expect((await patchLead(lead, { workPhone: "555-010-0101" })).lead.callRequest.phone).toBe(
    "555-010-0199",
  );
  expect((await patchLead(lead, { cellPhone: "555-010-0188" })).lead.callRequest.phone).toBe(
    "555-010-0188",
  );
});

test("a browser whose export is refused is sent to the inbox, and a program gets the reason", async () => {
  const path = "/api/leads.csv?from=2027-02-01&to=2027-01-01";
  const headers = { Authorization: `Bearer ${staffKey}`, Accept: "text/html" };
  expect((await call(path, { headers })).headers.get("Location")).toMatch(
    /^\/staff\/leads\?from=2027-02-01/,
  );
  expect((await staffCall(path)).status).toBe(400);
});
