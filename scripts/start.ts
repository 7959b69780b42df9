import { readSettings } from "#worker/settings.ts";
import { localSettings } from "./lib/local-settings.ts";
import { sitePort, stateDir } from "./lib/paths.ts";
import { build, migrate } from "./lib/prepare.ts";
import { serve } from "./lib/serve.ts";
import { onStop } from "./lib/stop.ts";

const settings = localSettings();
const { staffKey, problems } = readSettings(settings);
for (const problem of problems) console.warn(problem);

build();
migrate(stateDir);

const server = await serve({ port: sitePort, stateDir, settings }).catch((error: unknown) => {
  console.error(`The site could not start on port ${sitePort}. Set PORT to use another.\n${error}`);
  process.exit(1);
});
onStop(() => server.miniflare.dispose());

const sweep = (): Promise<void> => server.fireCron().catch(console.error);
await sweep();
setInterval(sweep, 60_000);

console.log(`
  Site       ${server.origin}
  Staff      ${server.origin}/staff
  Staff key  ${staffKey ?? "not set, so staff functions are locked"}

  Run \`npm run receiver\` in another terminal to watch leads arrive. Ctrl-C stops the site.
`);
