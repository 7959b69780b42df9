import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  convertV4MiniflareOptions,
  Miniflare,
  type V4MiniflareOptions,
  type V4WorkerOptions,
} from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { sweepCron } from "#worker/crons.ts";
import { builtConfig } from "./paths.ts";

export type ServeOptions = {
  port: number;
  stateDir: string;
  settings: Record<string, string>;
  /** The `wrangler.json` of another build. */
  config?: string;
} & Pick<V4WorkerOptions, "outboundService"> &
  Pick<V4MiniflareOptions, "handleStructuredLogs">;

export type Server = {
  origin: string;
  miniflare: Miniflare;
  /** Cron triggers never fire by themselves outside Cloudflare. */
  fireCron: (cron?: string) => Promise<void>;
};

/** Serves the production build in workerd, on loopback. */
export async function serve(options: ServeOptions): Promise<Server> {
  const { port, stateDir, settings, config = builtConfig, ...hooks } = options;
  const { workerOptions } = unstable_getMiniflareWorkerOptions(config);
  const modulesRoot = dirname(config);
  const modules = ["index.js", ...globSync("assets/*.js", { cwd: modulesRoot })].map((file) => ({
    type: "ESModule" as const,
    path: join(modulesRoot, file),
  }));

  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...workerOptions,
      ...hooks,
      name: "site",
      modulesRules: undefined,
      modulesRoot,
      modules,
      bindings: settings,
      host: "127.0.0.1",
      port,
      resourcePersistencePath: join(stateDir, "v3"),
      unsafeTriggerHandlers: true,
    }),
  );
  const { origin } = await miniflare.ready;

  async function fireCron(cron: string = sweepCron): Promise<void> {
    const reply = await fetch(`${origin}/cdn-cgi/local/scheduled?cron=${encodeURIComponent(cron)}`);
    if (!reply.ok) throw new Error(`The cron trigger answered ${reply.status}`);
    await reply.text();
  }
  return { origin, miniflare, fireCron };
}
