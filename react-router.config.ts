import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // The whole route table ships at once, so that a click never waits to discover its route.
  routeDiscovery: { mode: "initial" },
} satisfies Config;
