import { expect, test } from "vitest";
import { invoke, origin, setClock, testEnv } from "#tests/support/worker.ts";
import { servePublicPage } from "./cache.ts";

/** A site with a name of its own, so that no other test has cached its pages. */
function newSite(
  answer = (request) => new Response(request.url, { headers: { "X-Edition": "0" } }),
) {
  const settings = { SITE_NAME: crypto.randomUUID() };
  const env = testEnv(settings);
  const renders = [];
  const render = async (request) => (renders.push(request), answer(request));
  const get = (path, options) =>
    invoke((invocation) => servePublicPage(invocation, render), { path, env, ...options });
  return { get, renders, render, env, settings };
}

test("a page is rendered once, from its key, whatever each visitor brings", async () => {
  const { get, renders } = newSite();
  for (const query of ["?utm_source=mail&gclid=1", "", "?x=1"]) {
    const reply = await get(`/about${query}`, { headers: { Cookie: "receipt=mine" } });
    expect([await reply.text(), reply.headers.get("Cache-Control")]).toEqual([
      `${origin}/about`,
      "no-cache",
    ]);
  }
  expect(renders.map((request) => [...request.headers])).toEqual([[]]);
});

test("a route's own parameters are part of the key, in one spelling", async () => {
  const { get, renders } = newSite();
  for (const query of ["special=true", "special=1&lowest=false&utm_id=2", "lowest=true"])
    await get(`/instructor-pricing-chart?${query}`);
  for (const query of ["", "course=gone&type=nobody", "type=employer"])
    await get(`/contact-register?${query}`);
  expect(renders).toHaveLength(4);
});

test("a cold isolate takes the page from the data centre's cache", async () => {
  const { get, renders, settings } = newSite();
  const first = await get("/faq");
  const second = await get("/faq", { env: testEnv(settings) });
  expect([renders.length, await second.text()]).toEqual([1, `${origin}/faq`]);
  expect([...second.headers].filter(([name]) => name !== "content-length")).toEqual([
    ...first.headers,
  ]);
});

test("a conditional request gets 304 until the settings, the date or the host change", async () => {
  setClock("2027-12-31T23:59:00-05:00");
  const { get, renders, render, env } = newSite();
  const headers = { "If-None-Match": (await get("/")).headers.get("ETag") };
  expect((await get("/", { headers })).status).toBe(304);

  const elsewhere = new Request("https://other.example/", { headers });
  expect(
    (
      await invoke((invocation) => servePublicPage({ ...invocation, request: elsewhere }, render), {
        env,
      })
    ).status,
  ).toBe(200);
  expect(
    (await get("/", { headers, env: testEnv({ SITE_NAME: crypto.randomUUID() }) })).status,
  ).toBe(200);
  setClock("2028-01-01T00:00:00-05:00");
  expect((await get("/", { headers })).status).toBe(200);
  expect(renders).toHaveLength(4);
});

test.for([
  "/staff",
  "/test-webhook",
  "/contact-register/schedule",
  "/about.data",
  "/api/leads",
  "/random",
])("%s is not the cache's to serve", async (path) => {
  expect(await newSite().get(path)).toBeNull();
});

test.for(["/quote?bls-cpr=3", "/contact-register?bls-cpr=3", "/course/cpr/gone"])(
  "%s has no key in this edition, so each visitor's own request is answered",
  async (path) => {
    const { get, renders } = newSite();
    for (const Cookie of ["a=1", "a=2"]) await get(path, { headers: { Cookie } });
    expect(renders.map(({ headers }) => headers.get("Cookie"))).toEqual(["a=1", "a=2"]);
  },
);

test.for([
  { status: 500, headers: { "X-Edition": "0" } },
  { headers: { "Set-Cookie": "a=b", "X-Edition": "0" } },
  { headers: { "X-Edition": "1" } },
])("a reply with %j is not kept", async (init) => {
  const { get, renders } = newSite(() => new Response("", init));
  await get("/about");
  await get("/about");
  expect(renders).toHaveLength(2);
});
