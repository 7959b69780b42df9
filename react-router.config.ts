import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // The whole route table ships at once, so that a click never waits to discover its route.
  routeDiscovery: { mode: "initial" },
  // Each split would be one more entry in that table, which every page downloads.
  splitRouteModules: false,
} satisfies Config;
