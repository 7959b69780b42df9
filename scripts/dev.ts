import { localSettings } from "./lib/local-settings.ts";
import { sitePort, stateDir } from "./lib/paths.ts";
import { migrate } from "./lib/prepare.ts";
import { run } from "./lib/run.ts";

// Writes .dev.vars on a fresh clone; Vite's Cloudflare plugin reads it from there.
localSettings();
migrate(stateDir);
run("react-router", ["dev", "--host", "127.0.0.1", "--port", String(sitePort), "--strictPort"]);
