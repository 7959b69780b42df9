import { execFile } from "node:child_process";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { test as base, expect } from "playwright/test";
import { startCloudflare } from "./support/cloudflare.ts";

const test = base.extend({
  /** Runs the real command, with the real wrangler, in a copy of the project that has no login but the stand-in's. */
  async project({}, use) {
    const { account, url, stop } = await startCloudflare();
    const cwd = mkdtempSync(join(tmpdir(), "deploy-test-"));
    for (const path of globSync([
      "{app,build,content,migrations,public,scripts,worker}",
      "*.{json,toml,config.ts}",
    ]))
      cpSync(path, join(cwd, path), { recursive: true });
    const env = {
      PATH: process.env.PATH,
      HOME: cwd,
      CLOUDFLARE_API_BASE_URL: url,
      CLOUDFLARE_API_TOKEN: "token",
      CLOUDFLARE_ACCOUNT_ID: "account",
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_HIDE_BANNER: "true",
    };
    const deploy = () =>
      new Promise((done) =>
        execFile(
          process.execPath,
          [resolve("scripts/deploy.ts")],
          { cwd, env },
          (error, stdout, stderr) => done({ hasFailed: Boolean(error), output: stdout + stderr }),
        ),
      );
    await use({ account, deploy, settingsFile: join(cwd, ".prod.vars") });
    stop();
    rmSync(cwd, { recursive: true });
    expect(account.unknownCalls).toEqual([]);
  },
});

const countIn = ({ database }, table) =>
  database.sqlite.prepare(`select count(*) as rows from ${table}`).get().rows;
const migrations = globSync("migrations/*.sql").length;
const deployed = {
  hasFailed: false,
  output: expect.stringMatching(/Deployed version [\da-f-]{36}\./),
};

test("a first deploy that is refused at each step in turn never claims success, and then finishes with one key", async ({
  project: { account, deploy, settingsFile },
}) => {
  test.slow();
  const beforeTheUpload = [
    /secrets$/,
    /^GET .*d1\/database$/,
    /^POST .*d1\/database$/,
    /query$/,
    /assets-upload-session$/,
    /^PUT .*scripts\/[\w-]+$/,
  ];
  for (const step of [...beforeTheUpload, /^POST .*subdomain$/, /schedules$/]) {
    Object.assign(account, { failing: step, calls: [] });
    const { hasFailed, output } = await deploy();
    expect(
      [hasFailed, account.calls.some((call) => step.test(call)), Boolean(account.worker)],
      `${step}\n${output}`,
    ).toEqual([true, true, !beforeTheUpload.includes(step)]);
    expect(output).not.toContain("Deployed version");
  }
  account.failing = undefined;
  expect(await deploy()).toEqual(deployed);
  expect(account).toMatchObject({
    database: { info: { primary_location_hint: "enam" } },
    subdomain: { enabled: true, previews_enabled: false },
    crons: [{ cron: "* * * * *" }, { cron: "0 13 * * *" }],
  });
  expect(countIn(account, "d1_migrations")).toBe(migrations);
  expect(account.worker.secrets).toEqual({
    STAFF_KEY: parseEnv(readFileSync(settingsFile, "utf8")).STAFF_KEY,
  });
  expect(account.worker.metadata.bindings).toContainEqual(
    expect.objectContaining({ name: "DB", database_id: account.database.info.uuid }),
  );
  expect(account.assets).toContainEqual(expect.stringMatching(/^\/assets\/public-manifest-/));
});

test("an upgrade from 1.0.0 to an own domain keeps the leads and the key, and turns workers.dev off", async ({
  project: { account, deploy, settingsFile },
}) => {
  const { sqlite } = account.createDatabase({ name: "lifeguard-certification-site" });
  sqlite.exec(`begin; ${readFileSync("tests/fixtures/release-1.0.0.sql", "utf8")} commit;`);
  account.worker = {
    name: "lifeguard-certification-site",
    secrets: { STAFF_KEY: "the key that they have" },
  };
  account.subdomain.enabled = true;
  const leads = countIn(account, "leads");
  writeFileSync(settingsFile, 'SITE_URL="https://www.pool.test"');

  account.failing = /^POST .*deployments$/;
  expect([(await deploy()).hasFailed, account.worker.metadata]).toEqual([true, undefined]);
  account.failing = undefined;
  expect(await deploy()).toEqual(deployed);
  expect([countIn(account, "leads"), countIn(account, "d1_migrations")]).toEqual([
    leads,
    migrations,
  ]);
  expect(account.worker.secrets).toEqual({
    STAFF_KEY: "the key that they have",
    SITE_URL: "https://www.pool.test",
  });
  expect(account).toMatchObject({
    subdomain: { enabled: false },
    domains: { origins: [{ hostname: "www.pool.test" }] },
  });
});
