import { createExecutionContext } from "cloudflare:test";
import { env as poolEnv } from "cloudflare:workers";
import { expect, test } from "vitest";
import { day, hour, minute } from "#domain/time/durations.ts";
import {
  fileOf,
  individual,
  invoke,
  origin,
  setClock,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { servePublicPage } from "#worker/pages/cache.ts";
import { cachedEdition, markIfStale } from "./cache.ts";

const forgetSharedCopy = () => caches.default.delete(`${origin}/page-cache/edition`);

/** An isolate whose pages say which edition they are of. Its D1 can be made to fail or hang. */
function newIsolate() {
  const isolate = { d1: (run) => run(), renders: 0 };
  const DB = watchedDatabase((run) => isolate.d1(run));
  const env = testEnv({ SITE_NAME: crypto.randomUUID(), DB });
  async function page(invocation) {
    const reply = await servePublicPage(invocation, async () => {
      isolate.renders++;
      const copy = await cachedEdition(invocation);
      const response = new Response(copy.changes ? `edition ${copy.id}` : "no prices", {
        headers: { "X-Edition": copy.id },
      });
      markIfStale(response.headers, copy);
      return response;
    });
    return `${await reply.text()}, ${reply.headers.get("Server-Timing")}`;
  }
  return Object.assign(isolate, {
    env,
    DB,
    get: (path = "/") => invoke(page, { env, path }),
    // Without waiting for what goes on behind the reply.
    getAtOnce: (path = "/") =>
      page({ request: new Request(origin + path), env, context: createExecutionContext() }),
  });
}

/** As an owner does in another data centre. */
const publishElsewhere = () =>
  poolEnv.DB.exec(`insert into editions values (1, 0, 'Boss', '{"bls-cpr.individual":10500}')`);

test("a quiet isolate serves one marked stale page, and a busy one none", async () => {
  const quiet = newIsolate();
  await quiet.get();
  await publishElsewhere();
  setClock(Date.now() + hour);
  expect([await quiet.get(), await quiet.get(), quiet.DB.trips]).toEqual([
    "edition 0, stale",
    "edition 1, fresh",
    1,
  ]);

  await poolEnv.DB.exec("insert into editions values (2, 0, 'Boss', '{}')");
  const served = [];
  for (let tick = 0; tick < 6; tick++) {
    setClock(Date.now() + 10_000);
    served.push(await quiet.get());
  }
  expect([served.at(-1), served.filter((page) => page.includes("stale")), quiet.DB.trips]).toEqual([
    "edition 2, fresh",
    [],
    2,
  ]);
});

test.for([
  ["down", () => Promise.reject(new Error("D1_ERROR"))],
  ["hanging", () => new Promise(() => {})],
])(
  "with D1 %s, a warm isolate and a cold one both serve from their copy without it",
  async ([, d1]) => {
    const [warm, cold] = [newIsolate(), newIsolate()];
    await warm.get();
    setClock(Date.now() + day);
    warm.d1 = cold.d1 = d1;
    const pages = [];
    for (const isolate of [warm, cold])
      for (const path of ["/", "/faq", "/"]) pages.push(await isolate.getAtOnce(path));
    expect(pages).toEqual(Array(6).fill("edition 0, stale"));
    expect(warm.DB.trips + cold.DB.trips).toBeLessThanOrEqual(2);
  },
);

test("with no copy and no D1, pages serve with no prices and are not kept", async () => {
  await forgetSharedCopy();
  const isolate = newIsolate();
  isolate.d1 = () => Promise.reject(new Error("D1_ERROR"));
  expect([await isolate.get(), await isolate.get(), isolate.renders]).toEqual([
    "no prices, stale",
    "no prices, stale",
    2,
  ]);
  isolate.d1 = (run) => run();
  setClock(Date.now() + 6000);
  expect(await isolate.get()).toBe("edition 0, fresh");
});

test("a lead is priced from an edition under a minute old, for one read", async () => {
  const { env, DB, get } = newIsolate();
  await get();
  await publishElsewhere();
  setClock(Date.now() + minute);
  const asked = { ...individual, courseInterest: "cpr_first_aid", exactCourse: "bls-cpr" };
  const lead = await submit(asked, { env });
  await submit({ ...asked, city: "Waco" }, { env });
  expect([(await fileOf(lead)).data.priceCents, DB.trips]).toEqual([105_00, 3]);
});
