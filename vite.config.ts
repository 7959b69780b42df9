import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { stateDir } from "#scripts/lib/paths.ts";

export default defineConfig({
  plugins: [
    cloudflare({
      viteEnvironment: { name: "ssr" },
      persistState: { path: stateDir },
      inspectorPort: false,
    }),
    tailwindcss(),
    reactRouter(),
  ],
  define: { BUILD_ID: JSON.stringify(crypto.randomUUID()) },
  // A `data:` URL would need a looser content security policy.
  build: { assetsInlineLimit: 0 },
});
