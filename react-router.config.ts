import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // Each split would be one more request for the desk.
  splitRouteModules: false,
} satisfies Config;
