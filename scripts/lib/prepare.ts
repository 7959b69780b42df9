import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { run } from "./run.ts";

const buildInputs = [
  "{app,content,public,worker}/**",
  "{package-lock.json,react-router.config.ts,vite.config.ts,wrangler.toml}",
  "scripts/lib/browser-code.ts",
];

function whenChanged(inputs: string[], stamp: string, step: () => void): void {
  const hash = createHash("sha256");
  for (const path of globSync(inputs, { exclude: ["**/*.test.ts"] }).toSorted()) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  step();
  writeFileSync(stamp, digest);
}

export function build(): void {
  whenChanged(buildInputs, "build/.inputs", () => {
    console.log("Building ...");
    run("react-router", ["build"], { quiet: true });
    // The plugin copies the local secrets there. Settings are passed in when the build is served.
    rmSync("build/server/.dev.vars", { force: true });
  });
}

// A live site's owner first proves that mail gets through. A local one only keeps its mail to be read.
const turnOnVisitorEmail = `update destinations set events = '["lead.created","quote.emailed"]' where id = ${visitorEmailId} and events = '[]'`;

export function migrate(stateDir: string): void {
  // The stamp lives with the database, so that deleting one deletes the other.
  whenChanged(["migrations/*.sql"], join(stateDir, "v3/d1/.migrations"), () => {
    console.log("Migrating the local database ...");
    const local = ["DB", "--config", "wrangler.toml", "--local", "--persist-to", stateDir];
    run("wrangler", ["d1", "migrations", "apply", ...local], { quiet: true });
    run("wrangler", ["d1", "execute", ...local, "--command", turnOnVisitorEmail], { quiet: true });
  });
}
