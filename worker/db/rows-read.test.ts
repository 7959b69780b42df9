import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { varyLeadsSql } from "#scripts/lib/many-leads.ts";
import {
  askForCall,
  call,
  desk,
  fakeHost,
  individual,
  multiplyLead,
  rowsReadBy,
  saveUrl,
  staffCall,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { Lane } from "#worker/relay/lane/lane.ts";
import { database } from "./database.ts";
import { settleAndRead } from "./delivery/relay-queue.ts";

const total = 12_000;

/** Alike but for the ten oldest, so that a filter matches nearly all of them or nearly none. */
async function fill(state) {
  await saveUrl();
  await submit();
  await multiplyLead(total);
  await env.DB.batch([
    env.DB.prepare(
      "insert into outbox (destination_id, lead_id, thread, message_id, type, state, queued_at, started_at, next_attempt_at, body) select 1, id, reference, id, 'lead.created', iif(id <= 10, 'pending', ?), created_at, created_at, id % 2, '' from leads",
    ).bind(state),
    env.DB.prepare(
      "update leads set status = 'won', data = json_set(data, '$.formType', 'employer') where id <= 10",
    ),
  ]);
}

const filters = ["", "new", "won", "lost", "held"].flatMap((status) =>
  ["", "contact", "employer", "individual"].flatMap((type) =>
    ["", "undelivered"].map((delivery) => `status=${status}&type=${type}&delivery=${delivery}`),
  ),
);

test.for(["pending", "delivered"])(
  "with nearly every delivery %s, rows read follow rows given",
  async (state) => {
    await fill(state);
    for (const query of filters.flatMap((filter) => [filter, `${filter}&cursor=6000`])) {
      const read = await rowsReadBy((env) => staffCall(`/api/leads?${query}`, { env }));
      expect(read, query).toBeLessThan(200);
    }
    for (const query of [
      "",
      "delivery=undelivered",
      "type=employer",
      "status=won&delivery=undelivered",
    ]) {
      let given;
      const read = await rowsReadBy(async (env) => {
        given = (await (await staffCall(`/api/leads.csv?${query}`, { env })).text()).split(
          "\r\n",
        ).length;
      });
      expect(read, query).toBeLessThan(6 * given + 50);
    }
    expect(await rowsReadBy((env) => call("/api/health", { env }))).toBeLessThan(10);
    const page = (staff) => Promise.all([staff.pulse(Date.now()), staff.openLead("COPY-700")]);
    expect(await rowsReadBy((env) => desk(page, { env }))).toBeLessThan(50);
    const head = (env) => settleAndRead(database(env), 1, null, ["COPY-3"]);
    expect(await rowsReadBy(head)).toBeLessThan(30);
    // The counts stop at a thousand each.
    expect(await rowsReadBy((env) => staffCall("/api/destinations", { env }))).toBeLessThan(2100);
    expect(await rowsReadBy((env) => desk((staff) => staff.overview(), { env }))).toBeLessThan(500);
  },
);

test("a search reads each lead at most once", async () => {
  await fill("pending");
  for (const path of [
    "leads?q=nobody",
    "leads?q=nobody&type=contact",
    "leads.csv?q=nobody&delivery=undelivered",
  ])
    expect(await rowsReadBy((env) => staffCall(`/api/${path}`, { env })), path).toBeLessThan(
      total + 50,
    );
});

test("a lead, its changes and its deliveries read a few rows each, behind a long backlog", async () => {
  await fill("pending");
  let read = 0;
  const DB = watchedDatabase(async (run) => {
    const results = await run();
    for (const { meta } of [results].flat()) read += meta?.rows_read ?? 0;
    return results;
  });
  const options = { env: testEnv({ DB }) };
  const lead = await submit({ firstName: "Sam", submissionId: "0123456789abcdef" }, options);
  await askForCall(lead, {}, options);
  await submit({ firstName: "Samuel", submissionId: "0123456789abcdef" }, options);
  await desk(
    async (staff) => [
      await staff.replay(5),
      await staff.act(lead.reference, { intent: "status", status: "won" }),
      await staff.deleteLead(lead.reference),
    ],
    options,
  );
  expect(read).toBeLessThan(400);

  read = 0;
  const requests = fakeHost((_, count) => new Response(null, { status: count % 4 ? 200 : 500 }));
  await new Lane(options.env, 1).run(0);
  expect(read).toBeLessThan(60 * requests.length);
});

const singleFilters = [
  "",
  "status=open",
  "status=won",
  "status=held",
  "type=individual",
  "type=employer",
  "delivery=undelivered",
  "assignee=key",
  "assignee=rare",
  "assignee=nobody",
  "assignee=gone",
  "campaign=CAMPAIGN-3",
  "campaign=rare",
  "campaign=(none)",
  "course=lifeguard",
  "course=cpr_first_aid",
  "from=2020-01-08",
  "to=2020-01-20",
  "from=2020-01-08&to=2020-01-09",
  "wonFrom=2020-01-08",
  "wonTo=2020-01-25",
  "won=undated",
  "sameEmailAs=COPY-700",
  "updatedSince=2020-01-10T00:00:00Z",
  "updatedSince=2090-01-01",
  "sort=deadline",
  "sort=value",
];

async function rowsReadAt(size) {
  await env.DB.exec("delete from leads");
  await submit(individual);
  await multiplyLead(size);
  await env.DB.prepare(varyLeadsSql).run();
  const read = {};
  for (const filter of singleFilters) {
    const path = `/api/leads?${filter}`;
    read[filter] = await rowsReadBy((env) => staffCall(path, { env }));
    const { nextCursor } = await (await staffCall(path)).json();
    read[`${filter}, next page`] = await rowsReadBy((env) =>
      staffCall(`${path}&cursor=${nextCursor ?? ""}`, { env }),
    );
  }
  // Deep among thousands of leads that tie.
  for (const deep of ["sort=deadline&cursor=2027-01-02_900", "sort=value&cursor=-1_150"])
    read[deep] = await rowsReadBy((env) => staffCall(`/api/leads?${deep}`, { env }));
  for (const isMine of [false, true])
    read[`today, ${isMine}`] = await rowsReadBy((env) =>
      desk((staff) => Promise.all([staff.overview(), staff.today(isMine)]), { env }),
    );
  read.pulse = await rowsReadBy((env) => desk((staff) => staff.pulse(Date.now()), { env }));
  read.report = await rowsReadBy((env) =>
    desk((staff) => staff.report({ from: "2020-01-08", to: "2020-01-20" }), { env }),
  );
  return read;
}

test("with twenty times the leads, no filter, sort, report or day's work reads twice the rows", async () => {
  const [few, many] = [await rowsReadAt(1000), await rowsReadAt(20_000)];
  expect(Object.entries(many).filter(([name, read]) => read > 2 * few[name])).toEqual([]);
  // Thirteen days of forty leads, their wins, and a tenth held.
  expect(many.report).toBeLessThan(13 * 40 * 1.2);
});
