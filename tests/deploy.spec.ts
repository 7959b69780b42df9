import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "playwright/test";
import { digestCron, sweepCron } from "#worker/crons.ts";

test("wrangler's dry run accepts the build, with nothing local in it", () => {
  const output = execFileSync(process.execPath, ["scripts/deploy.ts", "--dry-run"], {
    encoding: "utf8",
    env: { ...process.env, LOCAL_MODE: "true" },
  });
  expect(output).toMatch(/env\.RELAY[^]*env\.DB/);
  expect(output).not.toContain("LOCAL_MODE");
  expect(JSON.parse(readFileSync("build/server/wrangler.deploy.json", "utf8"))).toMatchObject({
    vars: {},
    triggers: { crons: [sweepCron, digestCron] },
    observability: { enabled: true },
  });
});
