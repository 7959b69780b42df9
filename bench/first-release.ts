import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "#scripts/lib/run.ts";

/** Builds release 1.0.0 from git, with its own packages, in a new folder that the caller removes. */
export function buildFirstRelease(): string {
  console.log("Building release 1.0.0 ...");
  const folder = mkdtempSync(join(tmpdir(), "site-release-"));
  const steps = `git archive 9194496 | tar -x -C "$1" && cd "$1" && npm ci --include=dev && npx react-router build`;
  run("sh", ["-c", steps, "sh", folder], { quiet: true });
  return folder;
}
