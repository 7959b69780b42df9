import { rmSync } from "node:fs";
import { freePort } from "#scripts/lib/free-port.ts";
import { newStateDir } from "#scripts/lib/scratch-site.ts";
import { serve } from "#scripts/lib/serve.ts";
import { bodyOf, postLead } from "#scripts/lib/site-client.ts";
import { quiet } from "./quiet-site.ts";
import { medians, ms, printTable, ratio, timed } from "./report.ts";

export async function benchColdStart(): Promise<void> {
  // One port and one folder throughout, so that the data centre's cache outlives each isolate.
  const options = { ...quiet, port: await freePort(), stateDir: newStateDir(), settings: {} };

  async function firstRequest(ask: (origin: string) => Promise<Response>): Promise<number> {
    const { origin, miniflare } = await serve(options);
    // Miniflare's own services start lazily too; that is not the Worker's cost.
    await bodyOf(fetch(`${origin}/favicon.svg`));
    await (await miniflare.getCaches()).default.match("http://warm.invalid/");
    await (await miniflare.getD1Database("DB")).exec("select 1");
    const time = await timed(() => bodyOf(ask(origin)));
    await bodyOf(fetch(origin));
    await miniflare.dispose();
    return time;
  }

  await firstRequest((origin) => fetch(origin));
  const times = await medians(7, {
    "A page that must be rendered": () =>
      firstRequest((origin) => fetch(`${origin}/quote?bls-cpr=3`)),
    "A page from the data centre's cache": () => firstRequest((origin) => fetch(origin)),
    "GET /api/health": () => firstRequest((origin) => fetch(`${origin}/api/health`)),
    "POST /api/contact": (round) => firstRequest((origin) => postLead(origin, round)),
  });
  rmSync(options.stateDir, { recursive: true });
  const rendered = times["A page that must be rendered"];
  printTable(
    "The first request to a new isolate",
    Object.entries(times).map(([Request, time]) => ({
      Request,
      Time: ms(time),
      "To rendered": ratio(time / rendered),
    })),
  );
}
