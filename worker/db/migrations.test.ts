import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { callSlots } from "#domain/time/call-slots.ts";
import { drain, fakeHost, hookUrl, invoke, visitor } from "#tests/support/worker.ts";
import { requestCall } from "#worker/leads/request-call.ts";
import { staffDesk } from "#worker/staff/desk.ts";

test("a database of the first format opens whole, and its leads can use what came later", async () => {
  await env.DB.exec(
    "drop table attempts; drop table deliveries; drop table notes; drop table leads; drop table endpoint; drop table d1_migrations",
  );
  await applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, 1));
  const data = {
    ...visitor,
    reference: "OLD",
    submittedAt: "2027-01-01T00:00:00.000Z",
    botCheck: "off",
    formSummary: "Pat",
  };
  const body = JSON.stringify({ type: "lead.created", timestamp: data.submittedAt, data });
  await env.DB.batch([
    env.DB.prepare(
      "insert into leads values (1, 'OLD', 1, 'contacted', null, null, 'print', 'secret', 9e15, 'pat', ?)",
    ).bind(JSON.stringify(data)),
    env.DB.prepare("insert into notes values (1, 1, 1, 'Rang')"),
    env.DB.prepare(
      "insert into deliveries values ('msg_OLD_created', 1, 'lead.created', 'pending', ?, 1, 1, ?)",
    ).bind(Date.now(), body),
    env.DB.prepare("insert into attempts values (1, 'msg_OLD_created', 1, 503, 20, 'Busy')"),
    env.DB.prepare("insert into endpoint values (1, ?, 'whsec_c2VjcmV0', 1, 0, null)").bind(
      hookUrl,
    ),
  ]);

  await applyD1Migrations(env.DB, env.MIGRATIONS);

  expect(await invoke((invocation) => staffDesk(invocation).openLead("OLD"))).toMatchObject({
    lead: { ...data, status: "contacted" },
    notes: [{ text: "Rang" }],
    deliveries: [{ state: "pending", attempts: [{ status: 503 }] }],
  });
  const input = {
    reference: "OLD",
    slot: new Date(callSlots(Date.now())[1]).toISOString(),
    phone: "555-010-0199",
    timeZone: "UTC",
  };
  expect(
    await invoke((invocation) => requestCall(invocation, input), {
      headers: { Cookie: "receipt_OLD=secret" },
    }),
  ).toBeNull();
  const requests = fakeHost();
  await drain();
  expect(requests.map((request) => request.body)).toEqual([
    expect.stringContaining("lead.call_requested"),
    body,
  ]);
});

test("every table is created after those that it refers to, or a backup could not be restored", async () => {
  const { results } = await env.DB.prepare(
    "select name, sql from sqlite_master where type = 'table' order by rowid",
  ).all();
  const references = results.flatMap(({ name, sql }, position) =>
    [...sql.matchAll(/REFERENCES `(\w+)`/g)].map(([, parent]) => ({
      name,
      isAfterParent: results.slice(0, position).some((table) => table.name === parent),
    })),
  );
  expect(references.length).toBeGreaterThan(0);
  expect(references.filter(({ isAfterParent }) => !isAfterParent)).toEqual([]);
});
