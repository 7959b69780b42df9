import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import {
  call,
  desk,
  multiplyLead,
  rowsReadBy,
  saveUrl,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

const total = 12_000;

/** Alike but for the ten oldest, so that a filter matches nearly all of them or nearly none. */
async function fill(state) {
  await saveUrl();
  await submit();
  await multiplyLead(total);
  await env.DB.batch([
    env.DB.prepare(
      "insert into deliveries (id, lead_id, type, state, started_at, failures, next_attempt_at, body) select reference, id, 'lead.created', iif(id <= 10, 'pending', ?), created_at, 0, 1, '' from leads",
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
    const page = (staff) => Promise.all([staff.callsDue(), staff.openLead("COPY-700")]);
    expect(await rowsReadBy((env) => desk(page, { env }))).toBeLessThan(30);
    // The counts stop at a thousand each.
    expect(await rowsReadBy((env) => desk((staff) => staff.overview(), { env }))).toBeLessThan(
      4200,
    );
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
