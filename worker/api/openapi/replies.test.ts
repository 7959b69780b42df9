import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { confirmationLimits } from "#domain/delivery/destination.ts";
import { maxVisitorChanges } from "#domain/lead/submission.ts";
import { timelinePageSizes } from "#domain/staff/timeline.ts";
import { document, faultsIn, operations, send } from "#tests/support/openapi-client.ts";
import {
  act,
  askForCall,
  brokenDatabase,
  desk,
  drain,
  employer,
  eventsIn,
  fakeHost,
  hookUrl,
  issueQuote,
  rows,
  submit,
  testEnv,
  untilLimitWindowHasRoom,
  visitor,
  watchedDatabase,
  withEmail,
} from "#tests/support/worker.ts";

const statusOf = async (id, options) => (await send(id, options)).status;

test("every call's reply fits, and so do the events of a lead with an offer that is held and then sold", async () => {
  const requests = fakeHost();
  const called = new Set();
  async function succeed(id, options) {
    called.add(id);
    const { status, ...reply } = await send(id, options);
    expect(status, id).toBe(200);
    return reply;
  }
  await succeed("setWebhookUrl", { json: { url: hookUrl } });
  await succeed("changeDestination", { at: 1, json: { events: Object.keys(leadEvents) } });
  const json = {
    ...visitor,
    ...employer,
    offer: "free-lifeguard-instructor",
    quoteLines: { "lifeguard-instructor": 2 },
  };
  const lead = await succeed("submitLead", { json });
  const at = lead.reference;
  await drain();
  await act(lead, "hold");
  await drain();
  expect(await statusOf("changeLead", { at, json: { status: "won" } })).toBe(409);
  await act(lead, "release");
  await act(lead, "note", { text: "Ring after lunch" });
  await act(lead, "called", { outcome: "no_answer", actionId: "call" });
  await act(lead, "undo", { of: "call" });
  await issueQuote(lead);
  await succeed("changeLead", { at, json: { city: "Waco", status: "won", wonCents: 1 } });
  await askForCall(await submit({ lastName: "Other" }));
  await drain();
  await succeed("addLead", { json: { firstName: "Caller", cellPhone: "202-555-0100" } });
  await succeed("getDelivery", { at: (await rows("outbox"))[0].id });
  const { destination } = await succeed("addDestination", {
    json: { name: "Sheet", url: `${hookUrl}/2` },
  });
  for (const id of ["replaceDestinationSecret", "testDestination", "removeDestination"])
    await succeed(id, { at: destination.id });
  await succeed("testWebhook", { query: { route: "B" } });
  for (const { operationId, method } of Object.values(operations))
    if (method === "GET" && !called.has(operationId)) await succeed(operationId, { at });
  await succeed("deleteLead", { at });
  await drain();
  for (const id of ["replaceWebhookSecret", "turnWebhookOff"]) await succeed(id);
  expect([...called].toSorted()).toEqual(Object.keys(operations).toSorted());

  const events = eventsIn(requests);
  for (const event of events)
    expect(faultsIn(document.webhooks[event.type].post.requestBody, event), event.type).toEqual([]);
  expect(events.find(({ data }) => data.status === "held")).toMatchObject({
    type: "lead.updated",
    data: { quote: { offer: { rowId: "lifeguard-instructor" } } },
  });
});

test("a long timeline comes in pages", async () => {
  const lead = await submit();
  await act(lead, "note", { text: "Again" });
  await env.DB.prepare(
    `with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ?)
     insert into timeline (lead_id, at, "by", happening) select lead_id, at, "by", '{"kind":"call_made"}' from notes, copies`,
  )
    .bind(timelinePageSizes.api)
    .run();
  const { timeline, nextCursor } = await send("getLead", { at: lead.reference });
  expect(timeline).toHaveLength(timelinePageSizes.api);
  expect(
    await send("getLead", { at: lead.reference, query: { cursor: nextCursor } }),
  ).toMatchObject({ status: 200, nextCursor: null });
});

test("a person's file, and the timeline after their erasure, fit where they are only an employer contact", async () => {
  const { reference: at } = await submit();
  const { reference: naming } = await submit({
    email: "sam@example.com",
    employerEmail: visitor.email,
  });
  const query = [at, naming].map((reference) => ["ticked", reference]);
  expect(operations.exportPerson.parameters).toContainEqual(
    expect.objectContaining({ name: "ticked", in: "query" }),
  );
  expect((await send("exportPerson", { at, query })).employerContactOf).toMatchObject([
    { reference: naming },
  ]);
  expect(await statusOf("exportPerson", { at, query: { ticked: "" } })).toBe(400);
  await desk((staff) => staff.erasePerson(at, [at, naming], Date.now()));
  expect((await send("getLead", { at: naming })).timeline[0].kind).toBe("contact_erased");
});

test("e-mail to visitors can be capped", async () => {
  await env.DB.exec(`update destinations set events = '["lead.created"]' where id = -1`);
  const insert = env.DB.prepare(
    "insert into confirmations (mailbox, message_id, at) values (?1, ?1, ?2)",
  );
  await env.DB.batch(
    Array.from({ length: confirmationLimits.inAll }, (_, n) => insert.bind(String(n), Date.now())),
  );
  expect((await send("listDestinations", { env: withEmail().env })).visitorEmail.health).toBe(
    "capped",
  );
});

test("a visitor's change too many is a conflict", async () => {
  const json = { ...visitor, submissionId: crypto.randomUUID() };
  await send("submitLead", { json });
  await env.DB.prepare("update leads set visitor_changes = ?").bind(maxVisitorChanges).run();
  expect(await statusOf("submitLead", { json: { ...json, city: "Waco" } })).toBe(409);
});

test("deleting a lead that changes at that moment is a conflict", async () => {
  const { reference: at } = await submit();
  const DB = watchedDatabase(async (run) => {
    await env.DB.exec("update leads set version = version + 1");
    return run();
  });
  expect(await statusOf("deleteLead", { at, env: testEnv({ DB }) })).toBe(409);
});

test("each call gives the refusals that follow from its rank, path and body", async () => {
  for (const [id, { responses, requestBody, security }] of Object.entries(operations)) {
    const json = requestBody && (id === "changeLead" ? { city: "Waco" } : { name: "Sheet" });
    const valid = { at: 999, json };
    const causes = {
      401: { key: "a wrong key" },
      404: {},
      413: requestBody && { json: { message: "a".repeat(70_000) } },
      415: { headers: { "Content-Type": "text/plain" } },
      303: { key: "a wrong key", headers: { Accept: "text/html" } },
    };
    for (const [status, cause] of Object.entries(causes)) {
      if (!cause) continue;
      const given = await statusOf(id, { ...valid, ...cause });
      if (status in responses) expect(given, id).toBe(Number(status));
    }
    if (security.length > 0) await send(id, { ...valid, env: testEnv({ DB: brokenDatabase() }) });
  }
});

test("too many wrong keys are refused as the document says", async () => {
  await untilLimitWindowHasRoom();
  const guess = { key: "a wrong key", headers: { "CF-Connecting-IP": crypto.randomUUID() } };
  const statuses = [];
  while (statuses.length < 11) statuses.push(await statusOf("listLeads", guess));
  expect(statuses.at(-1)).toBe(429);
});
