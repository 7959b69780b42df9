import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { invite } from "#tests/support/team.ts";
import {
  act,
  addDestination,
  desk,
  listed,
  multiplyLead,
  rows,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { sweep } from "#worker/sweep.ts";

const updates = async () =>
  (await rows("outbox"))
    .filter(({ type }) => type === "lead.updated")
    .map(({ body }) => JSON.parse(body).data);

async function personWith(count) {
  const person = await invite("Leaver");
  await submit();
  await multiplyLead(count);
  await env.DB.prepare("update leads set assignee_id = ?").bind(person.id).run();
  await addDestination("crm", { events: ["lead.updated"] });
  return person;
}

test("removing a person sends lead.updated for each open lead, and for a closed one when it is reopened", async () => {
  const { id } = await personWith(19);
  await env.DB.exec("update leads set status = 'won' where reference = 'COPY-2'");
  await desk((staff) => staff.removePerson(id));
  expect(await updates()).toMatchObject(Array(18).fill({ assignee: null }));

  await act({ reference: "COPY-2" }, "status", { status: "contacted" });
  expect((await updates()).slice(18)).toMatchObject([{ status: "contacted", assignee: null }]);
});

test("a removal keeps within 50 queries, and the sweep frees the leads that it could not reach", async () => {
  const { id } = await personWith(450);
  const DB = watchedDatabase((run) => run());
  await desk((staff) => staff.removePerson(id), { env: testEnv({ DB }) });
  expect(DB.trips).toBeLessThan(45);
  await sweep(testEnv(), false);
  expect([await listed(`assignee=${id}`), (await updates()).length]).toEqual([[], 450]);
});
