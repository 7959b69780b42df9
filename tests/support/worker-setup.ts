import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, vi } from "vitest";

await applyD1Migrations(env.DB, env.MIGRATIONS);

beforeEach(async () => {
  await env.DB.exec(
    "delete from leads; delete from outbox; delete from confirmations; delete from destinations where id > 1; update destinations set events = '[]', signing_secret = '' where id = -1; update destinations set url = null, state = 'on', pace = '{}', old_secrets = '[]', authorization = null; update destinations set events = '[\"lead.created\",\"lead.call_requested\"]' where id = 1",
  );
  await env.DB.exec(
    "delete from staff_log; delete from staff_tokens; delete from staff_links; delete from staff_sessions; delete from staff_passwords; delete from people where id <> 'key'",
  );
  await env.DB.exec("delete from editions");
  // As in a data centre that has served a page, so that no test's count of queries has the edition in it.
  await caches.default.put(
    "https://site.example/page-cache/edition",
    Response.json(
      { id: 0, changes: {}, readAt: Date.now() },
      { headers: { "Cache-Control": "max-age=600" } },
    ),
  );
  vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("This test has faked no host"));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
