import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { freePort } from "#scripts/lib/free-port.ts";
import { demoSettings } from "#scripts/lib/local-settings.ts";
import { builtConfig } from "#scripts/lib/paths.ts";

const workerd: string = createRequire(import.meta.url)("workerd").default;

export type BareWorkers = {
  /** The production Worker. */
  site: string;
  /** Returns the bytes and headers that the site gave for that path, and does nothing else. */
  bytesOnly: string;
  stop: () => Promise<void>;
};

/** Two Workers in workerd itself, because Miniflare's plumbing would hide their differences. */
export async function startBareWorkers(): Promise<BareWorkers> {
  const folder = mkdtempSync(join(tmpdir(), "site-bench-"));
  cpSync("build/server", folder, { recursive: true });
  const chunks = globSync("assets/*.js", { cwd: folder });
  const built = JSON.parse(readFileSync(builtConfig, "utf8"));

  writeFileSync(
    join(folder, "bytes-only.js"),
    `const pages = new Map();
     export default { async fetch(request, env) {
       let page = pages.get(request.url);
       if (!page) {
         const response = await env.SITE.fetch(request.url);
         pages.set(request.url, (page = { body: await response.blob(), headers: response.headers }));
       }
       return new Response(page.body, { headers: page.headers });
     } };`,
  );

  // Bare workerd has no D1. Pages ask it only for the latest edition, and this has none.
  writeFileSync(
    join(folder, "cached.js"),
    `import site from "./index.js";
     const DB = { prepare: () => DB, bind: () => DB, first: async () => null };
     export default { fetch: (request, env, context) => site.fetch(request, Object.assign(env, { DB }), context) };`,
  );

  const bindings = Object.entries(demoSettings).map(
    ([name, value]) => `(name = "${name}", text = "${value}")`,
  );
  const services = await Promise.all(
    ["cached.js", "bytes-only.js"].map(async (main) => ({
      main,
      port: await freePort(),
    })),
  );
  const worker = (main: string): string => `(name = "${main}", worker = (
    modules = [${[main, "index.js", ...chunks].map((name) => `(name = "${name}", esModule = embed "${name}")`)}],
    compatibilityDate = "${built.compatibility_date}", compatibilityFlags = ${JSON.stringify(built.compatibility_flags)},
    bindings = [${bindings}, (name = "SITE", service = "cached.js")]))`;
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [${services.map(({ main }) => worker(main))}],
       sockets = [${services.map(({ main, port }) => `(name = "${main}", address = "127.0.0.1:${port}", http = (), service = "${main}")`)}]);`,
  );

  const child = spawn(workerd, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  await once(child.stdio[3] as Readable, "data", { signal: AbortSignal.timeout(20_000) });
  const [site = "", bytesOnly = ""] = services.map(({ port }) => `http://127.0.0.1:${port}`);
  async function stop(): Promise<void> {
    child.kill("SIGKILL");
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
  return { site, bytesOnly, stop };
}
