import { rmSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { answersSchemaOf } from "#domain/lead/schema.ts";
import { builtConfig } from "#scripts/lib/paths.ts";
import { newStateDir } from "#scripts/lib/scratch-site.ts";
import { sampleLead } from "#scripts/lib/site-client.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { storeLead } from "#worker/db/leads/store.ts";
import type { Invocation } from "#worker/invocation.ts";
import { leadRow } from "#worker/leads/lead-row.ts";

type Statement = { query: string; values: unknown[] };

/** The very statements that the site would run for this lead, caught on their way to D1. */
export async function batchOf(number: number): Promise<Statement[]> {
  const row = await leadRow(
    catalogue,
    answersSchemaOf(catalogue).parse(sampleLead(number)),
    {},
    { result: "off" },
  );
  return new Promise((resolve) => {
    const DB = {
      prepare: (query: string) => ({ bind: (...values: unknown[]) => ({ query, values }) }),
      batch: (statements: Statement[]) => new Promise(() => resolve(statements)),
    };
    void storeLead({ env: { DB } } as unknown as Invocation, row);
  });
}

const script = `export default { async fetch(request, { DB }) {
  const statements = await request.json();
  await DB.batch(statements.map(({ query, values }) => DB.prepare(query).bind(...values)));
  return Response.json({ success: true });
} };`;

/** A Worker that runs the batch that it is sent, and does nothing else. */
export async function startBareBatch(): Promise<{ origin: string; stop: () => Promise<void> }> {
  const stateDir = newStateDir();
  // The site's own options, so that both run behind the same local plumbing.
  const { workerOptions } = unstable_getMiniflareWorkerOptions(builtConfig);
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...workerOptions,
      name: "bare",
      modulesRules: undefined,
      durableObjects: {},
      modules: true,
      script,

      resourcePersistencePath: join(stateDir, "v3"),
    }),
  );
  const { origin } = await miniflare.ready;
  return {
    origin,
    stop: () => miniflare.dispose().then(() => rmSync(stateDir, { recursive: true })),
  };
}
