import { resolve } from "node:path";

export const stateDir = resolve(process.env.STATE_DIR || ".wrangler/state");
export const builtConfig = resolve("build/server/wrangler.json");
export const sitePort = Number(process.env.PORT || 8787);
