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
    const { account, stop } = await startCloudflare();
    const cwd = mkdtempSync(join(tmpdir(), "deploy-test-"));
    for (const path of globSync([
      "{app,build,content,migrations,public,scripts,worker}",
      "*.{json,toml,config.ts}",
    ]))
      cpSync(path, join(cwd, path), { recursive: true });
    const env = {
      PATH: process.env.PATH,
      HOME: cwd,
      CLOUDFLARE_API_BASE_URL: account.url,
      CLOUDFLARE_API_TOKEN: "token",
      CLOUDFLARE_ACCOUNT_ID: "account",
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_HIDE_BANNER: "true",
    };
    const run = (program, ...args) =>
      new Promise((done) =>
        execFile(program, args, { cwd, env }, (error, stdout, stderr) =>
          done({ hasFailed: Boolean(error), output: stdout + stderr }),
        ),
      );
    await use({
      account,
      cwd,
      deploy: () => run(process.execPath, resolve("scripts/deploy.ts")),
      d1: (...args) => run("wrangler", "d1", ...args),
      settingsFile: join(cwd, ".prod.vars"),
    });
    stop();
    rmSync(cwd, { recursive: true });
    expect(account.unknownCalls).toEqual([]);
  },
});

const countIn = ({ database }, table) =>
  database.sqlite.prepare(`select count(*) as rows from ${table}`).get().rows;
const ledgerOf = ({ database }) =>
  database.sqlite
    .prepare("select name from d1_migrations order by id")
    .all()
    .map(({ name }) => name);
const migrations = globSync("*.sql", { cwd: "migrations" }).toSorted();
const siteName = "lifeguard-certification-site";
const backupOf = (release) => resolve(`tests/fixtures/release-${release}.sql`);

function runRelease(account, release) {
  const { sqlite } = account.createDatabase({ name: siteName });
  sqlite.exec(`begin; ${readFileSync(backupOf(release), "utf8")} commit;`);
  account.worker = { name: siteName, secrets: { STAFF_KEY: "the key that they have" } };
  account.subdomain.enabled = true;
}

const privateLogs = { redact_query_string: true, logs: { invocation_logs: false } };
const deployed = {
  hasFailed: false,
  output: expect.stringMatching(/Deployed version [\da-f-]{36}\./),
};

test("a first deploy that is refused at each step in turn never claims success, and then finishes with one key", async ({
  project: { account, deploy, settingsFile },
}) => {
  // Eleven deploys, each of which starts wrangler several times.
  test.setTimeout(6 * 60_000);
  const beforeTheUpload = [
    /secrets$/,
    /^GET .*d1\/database$/,
    /^POST .*d1\/database$/,
    /query$/,
    /import$/,
    /^PUT .uploads/,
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
  expect(ledgerOf(account)).toEqual(migrations);
  expect(account.worker.metadata.observability).toMatchObject(privateLogs);
  expect(account.worker.secrets).toEqual({
    STAFF_KEY: parseEnv(readFileSync(settingsFile, "utf8")).STAFF_KEY,
  });
  expect(account.worker.metadata.bindings).toContainEqual(
    expect.objectContaining({ name: "DB", database_id: account.database.info.uuid }),
  );
  expect(account.assets).toContainEqual(expect.stringMatching(/^\/assets\/contact-flow\.island-/));
});

test("an upgrade from 1.0.0 to an own domain keeps the leads and the key, and turns workers.dev off", async ({
  project: { account, deploy, settingsFile },
}) => {
  test.slow();
  runRelease(account, "1.0.0");
  const leads = countIn(account, "leads");
  writeFileSync(settingsFile, 'SITE_URL="https://www.pool.test"');

  account.failing = /^POST .*deployments$/;
  expect([(await deploy()).hasFailed, account.worker.metadata]).toEqual([true, undefined]);
  account.failing = undefined;
  expect(await deploy()).toEqual(deployed);
  expect([countIn(account, "leads"), ledgerOf(account)]).toEqual([leads, migrations]);
  expect(account.worker.secrets).toEqual({
    STAFF_KEY: "the key that they have",
    SITE_URL: "https://www.pool.test",
  });
  expect(account).toMatchObject({
    subdomain: { enabled: false },
    settings: { observability: privateLogs },
    domains: { origins: [{ hostname: "www.pool.test" }] },
  });
});

test("a migration that fails leaves nothing of itself and ships no code, and the next deploy goes on from it", async ({
  project: { account, cwd, deploy },
}) => {
  test.slow();
  runRelease(account, "1.3.0");
  const added = {
    "9997_sound.sql": "-- The owner's own.\nCREATE TABLE pools (name text);",
    "9998_faulty.sql": "INSERT INTO pools VALUES ('North'); INSERT INTO lanes VALUES (1);",
    "9999_later.sql": "INSERT INTO pools VALUES ('South'); -- It ends with a comment.",
  };
  const write = (name, sql) => writeFileSync(join(cwd, "migrations", name), sql);
  for (const [name, sql] of Object.entries(added)) write(name, sql);

  expect(await deploy()).toEqual({
    hasFailed: true,
    output: expect.stringMatching(/9998_faulty\.sql[^]*no such table: lanes/),
  });
  expect([ledgerOf(account), countIn(account, "pools"), account.version]).toEqual([
    [...migrations, "9997_sound.sql"],
    0,
    undefined,
  ]);

  write("9998_faulty.sql", "INSERT INTO pools VALUES ('North');");
  expect(await deploy()).toEqual(deployed);
  expect([ledgerOf(account), countIn(account, "pools")]).toEqual([
    [...migrations, ...Object.keys(added)],
    2,
  ]);
});

test("the owner's guide restores a backup into a new database, and a deploy brings it up to date", async ({
  project: { account, cwd, d1, deploy },
}) => {
  test.slow();
  const guide = readFileSync("docs/owner.md", "utf8");
  cpSync(backupOf("1.3.0"), join(cwd, "backup.sql"));
  const commands = guide
    .replaceAll("../backup.sql", "backup.sql")
    .match(/(?<=^npx wrangler d1 )(create|execute) .*/gm);
  for (const command of commands)
    expect(await d1(...command.split(" "))).toMatchObject({ hasFailed: false });
  expect(await deploy()).toEqual(deployed);
  expect([countIn(account, "leads"), ledgerOf(account)]).toEqual([9, migrations]);
  expect(await d1("migrations", "list", "DB", "--remote")).toMatchObject({
    output: expect.stringContaining("No migrations to apply"),
  });
});

test("the stand-in refuses these migrations as queries, as Cloudflare is reported to", async ({
  project: { account, d1 },
}) => {
  account.createDatabase({ name: siteName });
  const refused = { hasFailed: true, output: expect.stringContaining("incomplete input") };
  expect(await d1("migrations", "apply", "DB", "--remote")).toEqual(refused);
  expect(ledgerOf(account)).toEqual(migrations.slice(0, 2));
  expect(await d1("execute", "DB", "--remote", "--command", "select 1 -- it's")).toEqual(refused);
});
