import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { demoSettings } from "#scripts/lib/local-settings.ts";
import { release, versionIdIn } from "./release.ts";

/** An account as wrangler reports it. `secrets` is null until the Worker exists. */
function fakeAccount({ failing, ...initial } = {}) {
  const account = {
    isLoggedIn: false,
    databases: [],
    secrets: null,
    config: null,
    steps: [],
    savedKeys: [],
    ...initial,
  };
  const folder = mkdtempSync(join(tmpdir(), "release-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const configPath = join(folder, "wrangler.json");
  writeFileSync(
    configPath,
    JSON.stringify({ send_email: [{ name: "EMAIL" }], d1_databases: [{ database_name: "site" }] }),
  );

  const wrangler = {
    ask(command, action, ...flags) {
      if (failing && [command, action].includes(failing))
        return { ok: false, output: "fetch failed" };
      if (action === "execute") {
        if (flags.includes("--command")) account.steps.push("migrations");
        return { ok: true, output: "[]" };
      }
      if (command === "whoami") return { ok: account.isLoggedIn, output: "" };
      if (command === "d1") return { ok: true, output: JSON.stringify(account.databases) };
      if (!account.secrets) return { ok: false, output: 'Worker "site" not found.' };
      return {
        ok: true,
        output: JSON.stringify(Object.keys(account.secrets).map((name) => ({ name }))),
      };
    },
    run(...args) {
      const step = args[0] === "d1" ? args[1] : args[0];
      account.steps.push(step);
      if (step === "login") account.isLoggedIn = true;
      if (step === "create") account.databases.push({ name: args[2], uuid: "uuid-1", flags: args });
    },
    deploy(...args) {
      const file = (flag) => JSON.parse(readFileSync(args[args.indexOf(flag) + 1], "utf8"));
      account.steps.push("deploy");
      if (failing === "prompt")
        return versionIdIn('{"type":"wrangler-session"}\n{"type":"deploy","version_id":null}\n');
      account.config = file("--config");
      account.secrets = { ...account.secrets, ...file("--secrets-file") };
      if (failing === "crons") throw new Error("Some triggers failed to deploy");
      return versionIdIn('{"type":"deploy","version_id":"version-1"}\n');
    },
  };
  const saveStaffKey = (key) => account.savedKeys.push(key);
  return {
    account,
    deploy: (settings = {}) => release({ wrangler, configPath, settings, saveStaffKey }),
  };
}

test("a first deploy logs in, creates D1, migrates before the code, and makes a key that later ones keep", () => {
  const { account, deploy } = fakeAccount();
  const { generatedKey, unset } = deploy({ SITE_NAME: "Blue Water" });
  expect(account.steps).toEqual(["login", "create", "migrations", "deploy"]);
  expect(account.secrets).toEqual({
    SITE_NAME: "Blue Water",
    STAFF_KEY: expect.stringMatching(/^\w{48}$/),
  });
  expect(account.config).toMatchObject({
    send_email: [],
    d1_databases: [{ database_id: "uuid-1" }],
  });
  expect([unset.includes("CONTACT_PHONE"), unset.includes("SITE_NAME")]).toEqual([true, false]);

  expect(deploy({ NOTIFY_EMAIL: "staff@pool.test" }).generatedKey).toBeUndefined();
  expect(account.steps.slice(4)).toEqual(["migrations", "deploy"]);
  expect([account.secrets.STAFF_KEY, account.config.send_email]).toEqual([
    generatedKey,
    [{ name: "EMAIL" }],
  ]);
});

test.for([...Object.entries(demoSettings), ["STAFF_KEY", "short"], ["SITE_NAEM", "Typo"]])(
  "%s=%s stops the deploy before it starts",
  ([name, value]) => {
    const { account, deploy } = fakeAccount();
    expect(() => deploy({ [name]: value })).toThrow(name);
    expect(account.steps).toEqual([]);
  },
);

test.for([{ failing: "secret" }, { failing: "execute" }, { secrets: { LOCAL_MODE: "true" } }])(
  "with %j no code is shipped",
  (state) => {
    const { account, deploy } = fakeAccount(state);
    expect(() => deploy()).toThrow(/failed|LOCAL_MODE/);
    expect(account.steps).not.toContain("deploy");
  },
);

test("the database is created in eastern North America", () => {
  const { account, deploy } = fakeAccount();
  deploy();
  expect(account.databases[0].flags).toContain("--location=enam");
});

test("a key that was uploaded before the deploy failed has been saved", () => {
  const { account, deploy } = fakeAccount({ failing: "crons" });
  expect(() => deploy()).toThrow("triggers");
  expect(account.savedKeys).toEqual([account.secrets.STAFF_KEY]);
});

test("only a new version counts as deployed", () => {
  expect(() => fakeAccount({ failing: "prompt" }).deploy()).toThrow("Nothing was deployed");
  expect(fakeAccount().deploy().versionId).toBe("version-1");
});

test.for([
  [{}, true, undefined],
  [{ SITE_URL: "https://site.pool.workers.dev" }, true, undefined],
  [
    { SITE_URL: "https://WWW.Pool.test/" },
    false,
    [{ pattern: "www.pool.test", custom_domain: true }],
  ],
])("with %j, workers.dev being on is %s", ([settings, isOn, routes]) => {
  const { account, deploy } = fakeAccount();
  deploy(settings);
  expect([account.config.workers_dev, account.config.routes]).toEqual([isOn, routes]);
  expect(account.config.preview_urls).toBe(false);
});

test("a domain that only Cloudflare knows stops the deploy, which would turn workers.dev back on", () => {
  const { account, deploy } = fakeAccount({ secrets: { SITE_URL: "https://www.pool.test" } });
  expect(() => deploy()).toThrow("SITE_URL");
  expect(account.config).toBeNull();
});
