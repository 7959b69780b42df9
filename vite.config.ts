import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { browserCode, oldestBrowsers } from "#scripts/lib/browser-code.ts";
import { stateDir } from "#scripts/lib/paths.ts";

// Left alone, the bundler gives each module that the desk's pages share a file of its own.
const deskScripts = [
  // Apart from our own code, so that browsers keep it across deploys.
  { name: "framework", test: /node_modules\/(react|react-dom|react-router|scheduler)\// },
  { name: "desk", minShareCount: 3 },
];

export default defineConfig({
  plugins: [
    cloudflare({
      viteEnvironment: { name: "ssr" },
      persistState: { path: stateDir },
      inspectorPort: false,
    }),
    browserCode(),
    tailwindcss(),
    reactRouter(),
  ],
  // Found late, these would make the first page of `npm run dev` fail and reload.
  optimizeDeps: {
    include: [
      "@hookform/resolvers/zod",
      "@radix-ui/react-toast",
      "lucide",
      "react-hook-form",
      "zod/mini",
    ],
  },
  define: { BUILD_ID: JSON.stringify(crypto.randomUUID()) },
  // A `data:` URL would need a looser content security policy.
  build: { assetsInlineLimit: 0 },
  environments: {
    ssr: {
      // A module of its own, so that a test can serve this build with other courses.
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [{ name: "starting-catalogue", test: /worker\/edition\/starting-catalogue/ }],
            },
          },
        },
      },
    },
    client: {
      build: {
        target: oldestBrowsers,
        rolldownOptions: {
          output: { codeSplitting: { groups: deskScripts } },
        },
      },
    },
  },
});
