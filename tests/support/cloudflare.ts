import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import { Hono } from "hono";

const ok = (result, rest = {}) =>
  Response.json({ success: true, errors: [], messages: [], result, ...rest });
const refuse = (status, code, message) =>
  Response.json(
    { success: false, errors: [{ code, message }], messages: [], result: null },
    { status },
  );
const firstPage = (c, items) => ok(Number(c.req.query("page") ?? 1) === 1 ? items : []);

/** D1 runs the statements of one request, or of one imported file, as a transaction. */
function inTransaction(database, work) {
  database.exec("begin");
  try {
    const result = work();
    database.exec("commit");
    return result;
  } catch (error) {
    database.exec("rollback");
    throw error;
  }
}

/** A trigger of several lines, or an apostrophe in a comment, which Cloudflare is reported to split wrongly. */
const defeatsSplitter = /create trigger[^;]*\n|--.*'/i;

function query(database, sql) {
  if (defeatsSplitter.test(sql)) return refuse(400, 7500, "incomplete input: SQLITE_ERROR");
  const statements = sql.split(";").filter((statement) => statement.trim());
  const run = (statement) => ({
    success: true,
    meta: { duration: 0 },
    results: database.prepare(statement).all(),
  });
  return ok(inTransaction(database, () => statements.map(run)));
}

function ingest(database, sql) {
  try {
    inTransaction(database, () => database.exec(sql));
    return { status: "complete", result: { meta: { duration: 0 } } };
  } catch (error) {
    return { status: "error", errors: [error.message] };
  }
}

/** An import asks where to upload its file, uploads it, starts the work, and polls for the outcome. */
function importApi(account) {
  const files = new Map();
  const outcomes = new Map();
  const steps = {
    init: ({ etag }) => ({ filename: etag, upload_url: `${account.url}/uploads/${etag}` }),
    ingest({ filename }) {
      outcomes.set(filename, ingest(account.database.sqlite, files.get(filename)));
      return { status: "active", at_bookmark: filename };
    },
    poll: ({ current_bookmark: bookmark }) => outcomes.get(bookmark),
  };
  return new Hono()
    .post("/accounts/:id/d1/database/:uuid/import", async (c) => {
      const asked = await c.req.json();
      return ok({ success: true, messages: [], ...steps[asked.action](asked) });
    })
    .put("/uploads/:filename", async (c) => {
      const sql = await c.req.text();
      files.set(c.req.param("filename"), sql);
      return c.body(null, 200, { ETag: `"${createHash("md5").update(sql).digest("hex")}"` });
    });
}

function apiOf(account) {
  const worker = "/accounts/:id/workers/scripts/:name";
  const ifDeployed = (reply) => (c) =>
    account.worker ? reply(c) : refuse(404, 10007, "This Worker does not exist on your account.");
  const script = (c) => ({
    id: c.req.param("name") ?? account.worker.name,
    tag: "tag",
    last_deployed_from: "wrangler",
    migration_tag: "v1",
  });
  const keep =
    (name, reply = {}) =>
    async (c) => ((account[name] = await c.req.json()), ok(reply));
  async function uploadedTo(c) {
    const metadata = JSON.parse((await c.req.formData()).get("metadata"));
    const sent = metadata.bindings
      .filter(({ type }) => type === "secret_text")
      .map(({ name, text }) => [name, text]);
    const kept = metadata.keep_bindings?.includes("secret_text") ? account.worker?.secrets : {};
    return {
      id: crypto.randomUUID(),
      name: c.req.param("name"),
      metadata,
      secrets: { ...kept, ...Object.fromEntries(sent) },
    };
  }
  return new Hono()
    .use(async (c, next) => {
      const call = `${c.req.method} ${c.req.path}`;
      account.calls.push(call);
      return account.failing?.test(call) ? refuse(400, 1000, "Refused by the stand-in") : next();
    })
    .get("/user/tokens/verify", () => ok({ id: "token", status: "active" }))
    .get("/user", () => ok({ email: "owner@example.com" }))
    .get("/accounts", (c) => firstPage(c, [{ id: "account", name: "Example" }]))
    .get("/memberships", (c) =>
      firstPage(c, [{ account: { id: "account", name: "Example" }, roles: [] }]),
    )
    .get("/accounts/:id/d1/database", (c) =>
      firstPage(c, account.database ? [account.database.info] : []),
    )
    .post("/accounts/:id/d1/database", async (c) =>
      ok(account.createDatabase(await c.req.json()).info),
    )
    .get("/accounts/:id/d1/database/:uuid", () => ok(account.database.info))
    .post("/accounts/:id/d1/database/:uuid/query", async (c) =>
      query(account.database.sqlite, (await c.req.json()).sql),
    )
    .route("/", importApi(account))
    .get("/accounts/:id/workers/scripts", (c) => ok(account.worker ? [script(c)] : []))
    .get(
      "/accounts/:id/workers/services/:name",
      ifDeployed((c) =>
        ok({ default_environment: { environment: "production", script: script(c) } }),
      ),
    )
    .get(
      `${worker}/secrets`,
      ifDeployed(() =>
        ok(Object.keys(account.worker.secrets).map((name) => ({ name, type: "secret_text" }))),
      ),
    )
    .get(
      `${worker}/deployments`,
      ifDeployed(() => ok({ deployments: [] })),
    )
    .get(
      `${worker}/settings`,
      ifDeployed(() => ok({ bindings: [] })),
    )
    .post(`${worker}/assets-upload-session`, async (c) => {
      account.assets = Object.keys((await c.req.json()).manifest);
      return ok({ jwt: "assets", buckets: [] });
    })
    // A new Worker is uploaded and made live in one call, and a later version in two.
    .put(worker, async (c) => {
      account.worker = await uploadedTo(c);
      return ok({ ...script(c), deployment_id: account.worker.id });
    })
    .post(`${worker}/versions`, async (c) => {
      account.version = await uploadedTo(c);
      return ok({ id: account.version.id, resources: { script: {} } });
    })
    .post(`${worker}/deployments`, () => ((account.worker = account.version), ok({})))
    .patch(`${worker}/script-settings`, keep("settings"))
    .post(`${worker}/domains/changeset`, () =>
      ok({ added: [], removed: [], updated: [], conflicting: [] }),
    )
    .get("/accounts/:id/workers/subdomain", () => ok({ subdomain: "example" }))
    .get(
      "/accounts/:id/workers/workers/:name",
      ifDeployed(() => ok({ subdomain: account.subdomain })),
    )
    .post(`${worker}/subdomain`, keep("subdomain"))
    .put(`${worker}/schedules`, keep("crons"))
    .put(`${worker}/domains/records`, keep("domains"))
    .notFound((c) => {
      account.unknownCalls.push(`${c.req.method} ${c.req.path}`);
      return refuse(404, 7003, "No such call");
    });
}

/** As much of Cloudflare's API as a deploy asks for, with a real SQLite behind D1. A call that matches `failing` is refused. */
export async function startCloudflare() {
  const account = {
    calls: [],
    unknownCalls: [],
    subdomain: { enabled: false, previews_enabled: false },
    createDatabase: (asked) =>
      (account.database = {
        info: { ...asked, uuid: crypto.randomUUID() },
        sqlite: new DatabaseSync(":memory:"),
      }),
  };
  const api = apiOf(account);
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const reply = await api.request(url, {
      method,
      headers,
      body: method === "GET" ? undefined : await buffer(request),
    });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  account.url = `http://127.0.0.1:${server.address().port}`;
  return { account, stop: () => server.close() };
}
