import { expect, test } from "vitest";
import { testEnv } from "#tests/support/worker.ts";
import worker from "./index.ts";

const answer = (url, settings) =>
  worker.fetch(new Request(url, { method: "POST" }), testEnv(settings), {});

test("plain http is sent to https, with its path and query", async () => {
  const reply = await answer("http://www.pool.test/api/contact?a=1");
  expect([reply.status, reply.headers.get("Location")]).toEqual([
    308,
    "https://www.pool.test/api/contact?a=1",
  ]);
});

test.for([
  ["http://127.0.0.1:8787", {}],
  ["http://localhost", {}],
  ["http://[::1]", {}],
  ["http://phone-test.lan", { LOCAL_MODE: "true" }],
])("%s is served as it is", async ([origin, settings]) => {
  expect((await answer(`${origin}/api/contact`, settings)).status).toBe(415);
});
