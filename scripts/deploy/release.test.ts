import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { demoSettings } from "#scripts/lib/local-settings.ts";
import { release } from "./release.ts";

/** An account as wrangler reports it. `secrets` is null until the Worker exists. */
function fakeAccount({ failing, ...initial } = {}) {
  const account = {
    isLoggedIn: false,
    databases: [],
    secrets: null,
    config: null,
    steps: [],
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
    ask(command, action) {
      if (failing && [command, action].includes(failing))
        return { ok: false, output: "fetch failed" };
      if (action === "migrations") {
        account.steps.push(action);
        return { ok: true, output: "" };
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

      const file = (flag) => JSON.parse(readFileSync(args[args.indexOf(flag) + 1], "utf8"));
      account.steps.push(step);
      if (step === "login") account.isLoggedIn = true;
      if (step === "create") account.databases.push({ name: args[2], uuid: "uuid-1" });
      if (step === "deploy")
        Object.assign(account, {
          config: file("--config"),
          secrets: { ...account.secrets, ...file("--secrets-file") },
        });
    },
  };
  return { account, deploy: (settings = {}) => release({ wrangler, configPath, settings }) };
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

test.for([{ failing: "secret" }, { failing: "migrations" }, { secrets: { LOCAL_MODE: "true" } }])(
  "with %j no code is shipped",
  (state) => {
    const { account, deploy } = fakeAccount(state);
    expect(() => deploy()).toThrow(/failed|LOCAL_MODE/);
    expect(account.steps).not.toContain("deploy");
  },
);
