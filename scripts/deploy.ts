import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  readProductionSettings,
  saveStaffKey,
  settingsFile,
} from "./deploy/production-settings.ts";
import { release, versionIdIn } from "./deploy/release.ts";
import type { Wrangler } from "./deploy/wrangler.ts";
import { builtConfig } from "./lib/paths.ts";
import { build } from "./lib/prepare.ts";

const { values: flags } = parseArgs({ options: { "dry-run": { type: "boolean" } } });
const dryRun = flags["dry-run"];

const wrangler: Wrangler = {
  run: (...args) => void execFileSync("wrangler", args, { stdio: "inherit" }),
  deploy(...args) {
    // Wrangler ends with success when its prompt is declined. Only this report says what it did.
    const report = "build/deploy-report.jsonl";
    writeFileSync(report, "");
    const env = { ...process.env, WRANGLER_OUTPUT_FILE_PATH: report };
    execFileSync("wrangler", ["deploy", ...args], { stdio: "inherit", env });
    return versionIdIn(readFileSync(report, "utf8"));
  },
  ask(...args) {
    const { status, stdout, stderr } = spawnSync("wrangler", args, { encoding: "utf8" });
    return { ok: status === 0, output: status === 0 ? stdout : stdout + stderr };
  },
};

build();
try {
  const { versionId, generatedKey, unset } = release({
    wrangler,
    configPath: builtConfig,
    settings: readProductionSettings(),
    saveStaffKey(key) {
      saveStaffKey(key);
      console.log(`A new staff key is saved in ${settingsFile}.`);
    },
    dryRun,
  });
  if (unset.length > 0)
    console.log(
      `\nNot set (add them to ${settingsFile}; see docs/deploying.md):\n  ${unset.join("\n  ")}`,
    );
  console.log(
    dryRun
      ? "\nThis was a dry run: nothing was sent to Cloudflare."
      : `\nDeployed version ${versionId}.`,
  );
  if (generatedKey)
    console.log(`Your staff key. Keep it in a password manager too:\n  ${generatedKey}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
