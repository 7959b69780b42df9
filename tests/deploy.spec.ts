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
  const config = JSON.parse(readFileSync("build/server/wrangler.deploy.json", "utf8"));
  // Ids are shared across an account, and examples use the low ones.
  const limitIds = config.ratelimits.map(({ namespace_id: id }) => Number(id));
  expect(new Set(limitIds.filter((id) => id > 1_000_000)).size).toBe(limitIds.length);
  expect(config).toMatchObject({
    vars: {},
    triggers: { crons: [sweepCron, digestCron] },
    observability: { enabled: true },
  });
});
