import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "#scripts/lib/run.ts";

/** Builds 1.3.0, the last release to hydrate every page, from git, in a new folder that the caller removes. */
export function buildHydratedRelease(): string {
  console.log("Building release 1.3.0 ...");
  const folder = mkdtempSync(join(tmpdir(), "site-release-"));
  const steps = `git archive 3743e71 | tar -x -C "$1" && cd "$1" && npm ci --include=dev && npx react-router build`;
  run("sh", ["-c", steps, "sh", folder], { quiet: true });
  return folder;
}
