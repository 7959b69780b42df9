import { execFileSync, spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { readProductionSettings, settingsFile } from "./deploy/production-settings.ts";
import { release, type Wrangler } from "./deploy/release.ts";
import { builtConfig } from "./lib/paths.ts";
import { build } from "./lib/prepare.ts";

const { values: flags } = parseArgs({ options: { "dry-run": { type: "boolean" } } });
const dryRun = flags["dry-run"];

const wrangler: Wrangler = {
  run: (...args) => void execFileSync("wrangler", args, { stdio: "inherit" }),
  ask(...args) {
    const { status, stdout, stderr } = spawnSync("wrangler", args, { encoding: "utf8" });
    return { ok: status === 0, output: status === 0 ? stdout : stdout + stderr };
  },
};

build();
try {
  const { generatedKey, unset } = release({
    wrangler,
    configPath: builtConfig,
    settings: readProductionSettings(),
    dryRun,
  });
  if (unset.length > 0)
    console.log(
      `\nNot set (add them to ${settingsFile}; see docs/deploying.md):\n  ${unset.join("\n  ")}`,
    );
  if (dryRun) console.log("\nThis was a dry run: nothing was sent to Cloudflare.");
  else if (generatedKey)
    console.log(
      `\nYour staff key, shown only now. Keep it in a password manager:\n  ${generatedKey}`,
    );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
