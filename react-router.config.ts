import type { Config } from "@react-router/dev/config";
import { writePublicManifest } from "#scripts/lib/public-manifest.ts";

export default {
  ssr: true,
  // The whole route table ships at once, so that a click never waits to discover its route.
  routeDiscovery: { mode: "initial" },
  // Each split would be one more entry in that table, which every page downloads.
  splitRouteModules: false,
  buildEnd: writePublicManifest,
} satisfies Config;
