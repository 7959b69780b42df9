import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { minute } from "#domain/time/durations.ts";
import { accept, invite, logIn, member, newToken, statusFor } from "#tests/support/team.ts";
import {
  act,
  addDestination,
  askForCall,
  call,
  deleteHeld,
  desk,
  fileOf,
  patchDestination,
  rows,
  saveUrl,
  setClock,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

const assign = (lead, to) => act(lead, "assign", { to, shown: "" });
const logged = async () =>
  (await desk((staff) => staff.readLog())).entries
    .toReversed()
    .map(({ by, text }) => `${by}: ${text}`);

test("a removed person is out at once, with all that they made, and keeps only their closed leads", async () => {
  const leaver = await member("Leaver", "owner");
  const [theirToken, theirGuest] = [
    await newToken("Theirs", "read", leaver),
    await invite("Guest", "owner", { actor: leaver.actor }),
  ];
  const otherToken = await newToken("Other", "read");
  const [open, won] = [await submit(), await submit({ firstName: "Sam" })];
  for (const lead of [open, won]) await assign(lead, leaver.id);
  await act(won, "status", { status: "won" });

  await desk((staff) => staff.removePerson(leaver.id));
  expect(
    await Promise.all(
      [leaver.headers, theirToken, otherToken].map((headers) => statusFor(headers)),
    ),
  ).toEqual([401, 401, 200]);
  expect([
    (await logIn(leaver.email)).status,
    (await accept(theirGuest)).status,
    (await assign(open, leaver.id)).status,
  ]).toEqual([401, 404, 400]);
  expect(await fileOf(open)).toMatchObject({
    work: { assignee: null },
    timeline: [{ kind: "assignment", to: null }, { to: "Leaver" }, {}],
  });
  expect((await fileOf(won)).work.assignee.name).toBe("Leaver");
  await act(won, "status", { status: "contacted" });
  expect((await fileOf(won)).work.assignee).toBeNull();

  const back = await invite("Leaver", "specialist", { email: leaver.email });
  expect([back.id, await statusFor(leaver.headers), (await logIn(leaver.email)).status]).toEqual([
    leaver.id,
    401,
    401,
  ]);
  expect(await statusFor(await accept(back), "/api/leads.csv")).toBe(403);
});

test("a new role counts from the next request, and ends the links that they made", async () => {
  const person = await member("Deputy", "owner");
  const guest = await invite("Guest", "owner", { actor: person.actor });
  expect(await statusFor(person.headers, "/api/leads.csv")).toBe(200);
  await desk((staff) => staff.setRole(person.id, "specialist"));
  expect([await statusFor(person.headers, "/api/leads.csv"), (await accept(guest)).status]).toEqual(
    [403, 404],
  );
});

test("nobody changes themselves or the key, and inviting a member again changes nothing", async () => {
  const owner = await invite("Owner", "owner");
  const asOwner = (work) => desk(work, owner).then(({ status }) => status);
  expect([
    await asOwner((staff) => staff.removePerson(owner.id)),
    await asOwner((staff) => staff.removePerson("key")),
    await asOwner((staff) => staff.issueLink("key")),
    await asOwner((staff) =>
      staff.invite({ name: "Again", email: owner.email.toUpperCase(), role: "specialist" }),
    ),
  ]).toEqual([409, 404, 404, 400]);
  expect(await statusFor(await accept(owner), "/api/leads.csv")).toBe(200);
});

test("a token is stored as a hash, shows its last use, and can be revoked", async () => {
  const headers = await newToken("Report", "read");
  const listing = async () => (await desk((staff) => staff.team())).tokens;
  expect(await listing()).toMatchObject([
    { name: "Report", madeBy: "Staff key", lastUsedAt: null },
  ]);
  for (const at of [Date.now(), Date.now() + minute]) {
    setClock(at);
    expect([await statusFor(headers), (await listing())[0].lastUsedAt]).toEqual([200, at]);
  }
  expect(JSON.stringify([await rows("staff_tokens"), await logged()])).not.toContain(
    headers.Authorization.slice(-20),
  );
  const [{ id }] = await listing();
  await desk((staff) => staff.revokeToken(id));
  expect(await statusFor(headers)).toBe(401);
});

test("a timeline has everything that happened, with who did it, and nothing that did not", async () => {
  const person = await invite("Front Desk");
  const headers = await newToken("CRM", "write");
  const submissionId = crypto.randomUUID();
  const lead = await submit({ submissionId, name: "held" });
  const path = `/api/leads/${lead.reference.toLowerCase()}`;
  const patch = async (json) => (await call(path, { json, method: "PATCH", headers })).status;
  expect([
    await patch({ status: "won" }),
    await patch({ status: "won", town: "Waco" }),
    await patch({}),
  ]).toEqual([409, 400, 400]);
  for (const step of [
    () => desk((staff) => staff.act(lead.reference, { intent: "release" }), person),
    () => submit({ submissionId, city: "Dallas" }),
    () => askForCall(lead),
    () => assign(lead, person.id),
    () =>
      desk(
        (staff) =>
          staff.act(lead.reference, { intent: "called", outcome: "reached", actionId: "one-tap" }),
        person,
      ),
    () => patch({ status: "won" }),
  ]) {
    setClock(Date.now() + 1000);
    await step();
    await step();
  }
  setClock(Date.now() + 1000);
  await desk((staff) => staff.act(lead.reference, { intent: "note", text: "Paid" }), person);

  const { timeline } = await (await call(path, { headers })).json();
  expect(timeline.toReversed()).toMatchObject([
    { by: "The visitor", kind: "received" },
    { by: "Front Desk", kind: "status", from: "held", to: "new" },
    { by: "The visitor", kind: "edit", changes: [{ label: "City", from: "Austin", to: "Dallas" }] },
    { by: "The visitor", kind: "call_requested" },
    { by: "Staff key", kind: "assignment", to: "Front Desk" },
    { by: "Front Desk", kind: "call_made" },
    { by: "Front Desk", kind: "status", from: "new", to: "contacted" },
    { by: "Token “CRM”", kind: "status", to: "won" },
    { by: "Front Desk", kind: "note", text: "Paid", at: new Date().toISOString() },
  ]);
  await desk((staff) => staff.deleteLead(lead.reference));
  expect([await rows("timeline"), await statusFor(headers, path)]).toEqual([[], 404]);
});

test("two people cannot both take a lead", async () => {
  const [people, lead] = [[await invite("One"), await invite("Two")], await submit()];
  const results = await Promise.all(people.map(({ id }) => assign(lead, id)));
  expect(results.map(({ status = 200 }) => status).toSorted()).toEqual([200, 409]);
  expect((await fileOf(lead)).work.assignee.id).toBe(people[results.findIndex(({ ok }) => ok)].id);
});

test("the log has what really happened, and nothing of a visitor or a secret URL", async () => {
  const owner = await member("Boss", "owner");
  await logIn(owner.email);
  const [lead, held] = [await submit(), await submit({ firstName: "Sam", name: "bot" })];
  await staffCall("/api/leads.csv?q=Rivera");
  const [{ id }] = await rows("outbox");
  await env.DB.exec("update outbox set state = 'parked'");
  for (const step of ["dismiss", "dismiss", "replay", "replayUndelivered"])
    await desk((staff) => staff[step](id), owner);
  for (let press = 0; press < 2; press++) {
    await deleteHeld([held.reference, lead.reference], owner);
    await desk((staff) => staff.deleteLead(lead.reference), owner);
  }
  await saveUrl();
  const crm = await addDestination("crm");
  await addDestination("crm");
  await patchDestination(crm, { paused: true, authorization: "Bearer hush" });
  await staffCall(`/api/destinations/${crm.id}`, { method: "DELETE" });
  expect(await logged()).toEqual([
    `Staff key: Invited Boss (${owner.email}) as owner`,
    "Boss: Set a password by a link, and signed in",
    "Boss: Signed in",
    "Staff key: Exported the leads that a search or filter matched",
    `Boss: Dismissed lead.created ${lead.reference}, for “Main webhook”`,
    `Boss: Replayed lead.created ${lead.reference}, for “Main webhook”`,
    "Boss: Replayed everything undelivered",
    "Boss: Deleted 1 held lead",
    `Boss: Deleted the lead ${lead.reference}`,
    "Staff key: Saved the destination “Main webhook”: URL at hooks.example.com",
    "Staff key: Added the destination “crm”, at crm.example.com",
    "Staff key: Saved the destination “crm”: now paused; header set",
    "Staff key: Removed the destination “crm”",
  ]);
});
